package dev.pcg.game.bot;

import dev.pcg.game.sim.Command;
import dev.pcg.game.sim.Gauge;
import dev.pcg.game.sim.Order;
import dev.pcg.game.sim.Snapshot;
import dev.pcg.game.sim.campaign.Base;
import dev.pcg.game.sim.campaign.BaseModule;
import dev.pcg.game.sim.campaign.Chart;
import dev.pcg.game.sim.campaign.Outfit;
import dev.pcg.game.sim.campaign.Refusal;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The bot's building in a campaign: what comes next, and when it can be afforded. */
final class Steward {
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

    Steward(Snapshot view) {
        this.view = view;
        outfit = Outfit.of(view);
        mass = Chart.amount(view, Gauge.MASS) - Chart.amount(view, Gauge.PLAN_MASS);
        hasComputed = view.get(Gauge.RESEARCH) >= Base.RESEARCH_NEEDED;
    }

    /** Returns whether it gave an order. */
    boolean manage(Command command) {
        BaseModule next = next();
        int free = outfit.slots().indexOf(BaseModule.EMPTY);
        int lab = outfit.slots().indexOf(BaseModule.RESEARCH);
        if (view.get(Gauge.HEALTH) < LOW_HULL && mass > FUEL + 1) {
            command.order(Order.REPAIR, 0);
        } else if (hasComputed && lab >= 0 && room() >= BaseModule.RESEARCH.refund() / 2) {
            command.order(Order.DEMOLISH, lab);
        } else if (next != null
                && free >= 0
                && outfit.refusal(next, mass - FUEL, view.get(Gauge.PARTS)) == Refusal.NONE) {
            command.order(Order.BUILD, free * Order.MODULE_STEP + next.ordinal());
        }
        return command.order() != Order.NONE;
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
