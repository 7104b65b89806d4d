package dev.pcg.game.mode.campaign.bot;

import dev.pcg.game.engine.sim.Command;
import dev.pcg.game.engine.sim.CoreGauge;
import dev.pcg.game.engine.sim.CoreOrder;
import dev.pcg.game.engine.sim.Snapshot;
import dev.pcg.game.mode.campaign.rules.BaseModule;
import dev.pcg.game.mode.campaign.rules.CampaignGauge;
import dev.pcg.game.mode.campaign.rules.CampaignOrder;
import dev.pcg.game.mode.campaign.rules.HomeBase;
import dev.pcg.game.mode.campaign.rules.Outfit;
import dev.pcg.game.mode.campaign.rules.Refusal;
import dev.pcg.game.mode.campaign.rules.SnapshotChart;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The bot's building in a campaign: what comes next, and when it can be afforded. */
final class BaseBuilder {
    /** Mass that it keeps back for the next rendezvous. */
    private static final double FUEL = 2;

    private static final int LOW_HULL = 50;
    private static final List<BaseModule> WANTED = List.of(
            BaseModule.RESEARCH,
            BaseModule.MASS_COLLECTOR,
            BaseModule.GENERATOR,
            BaseModule.RESEARCH,
            BaseModule.DEFENCE,
            BaseModule.GENERATOR,
            BaseModule.RESEARCH,
            BaseModule.ENERGY_COLLECTOR,
            BaseModule.STORAGE,
            BaseModule.SENSORS,
            BaseModule.GENERATOR,
            BaseModule.RESEARCH,
            BaseModule.STORAGE,
            BaseModule.JUMP_DEVICE);

    private final Snapshot view;
    private final Outfit outfit;
    private final double mass;
    private final boolean hasComputed;

    BaseBuilder(Snapshot view) {
        this.view = view;
        outfit = Outfit.of(view);
        mass = SnapshotChart.amount(view, CampaignGauge.MASS) - SnapshotChart.amount(view, CampaignGauge.PLAN_MASS);
        hasComputed = view.get(CampaignGauge.RESEARCH) >= HomeBase.RESEARCH_NEEDED;
    }

    /** Returns whether it gave an order. */
    boolean manage(Command command) {
        BaseModule next = next();
        int free = outfit.slots().indexOf(BaseModule.EMPTY);
        int lab = outfit.slots().indexOf(BaseModule.RESEARCH);
        if (view.get(CoreGauge.HEALTH) < LOW_HULL && mass > FUEL + 1) {
            command.order(CampaignOrder.REPAIR, 0);
        } else if (hasComputed && lab >= 0 && room() >= BaseModule.RESEARCH.refund() / 2) {
            command.order(CampaignOrder.DEMOLISH, lab);
        } else if (next != null
                && free >= 0
                && outfit.refusal(next, mass - FUEL, view.get(CampaignGauge.PARTS)) == Refusal.NONE) {
            command.order(CampaignOrder.BUILD, free * CampaignOrder.MODULE_STEP + next.ordinal());
        }
        return command.order() != CoreOrder.NONE;
    }

    boolean needsSlots() {
        return next() != null && outfit.count(BaseModule.EMPTY) == 0 && outfit.canGrow() && !hasComputed;
    }

    /** The mass that the stores could still take. */
    double room() {
        return outfit.massCapacity() - mass;
    }

    private @Nullable BaseModule next() {
        int[] listed = new int[BaseModule.ALL.size()];
        for (BaseModule module : WANTED) {
            boolean matters = !hasComputed || module == BaseModule.STORAGE || module == BaseModule.JUMP_DEVICE;
            if (++listed[module.ordinal()] > outfit.count(module) && matters) {
                return module;
            }
        }
        return null;
    }
}
