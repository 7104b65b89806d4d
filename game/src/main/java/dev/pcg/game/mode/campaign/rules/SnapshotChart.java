package dev.pcg.game.mode.campaign.rules;

import dev.pcg.game.combat.CombatGauge;
import dev.pcg.game.engine.sim.Appearance;
import dev.pcg.game.engine.sim.CoreGauge;
import dev.pcg.game.engine.sim.Figure;
import dev.pcg.game.engine.sim.Gauge;
import dev.pcg.game.engine.sim.Look;
import dev.pcg.game.engine.sim.Snapshot;
import dev.pcg.game.engine.sim.World;
import java.util.List;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;

/** Puts a voyage into a snapshot: only what the player can know of it. */
public final class SnapshotChart {
    /** Gauges that are not whole numbers are in hundredths. */
    private static final double STEPS = 100;

    private static final double UNKNOWN_RADIUS = 5;

    private final Voyage voyage;
    private final BurnNavigator navigator;
    private final Vector3d home = new Vector3d();
    private final Vector3d place = new Vector3d();

    SnapshotChart(Voyage voyage, BurnNavigator navigator) {
        this.voyage = voyage;
        this.navigator = navigator;
    }

    /** A gauge that is in hundredths. */
    public static double amount(Snapshot view, Gauge gauge) {
        return view.get(gauge) / STEPS;
    }

    /** The constant whose position a gauge holds. A damaged track cannot take it out of range. */
    public static <T> T choice(Snapshot view, Gauge gauge, List<T> all) {
        return all.get(Math.floorMod(view.get(gauge), all.size()));
    }

    /** The answers that the event on view waits for; none if it does not. */
    public static List<Choice> openChoices(Snapshot view) {
        return view.get(CampaignGauge.OMEN_OPEN) > 0
                ? choice(view, CampaignGauge.OMEN, Story.ALL).choices()
                : List.of();
    }

    /** Null if the figure is no body, or is beyond the sensors. */
    public static @Nullable BodyKind kindOf(@Nullable Figure figure) {
        return figure == null || figure.appearance.look != CampaignLook.BODY
                ? null
                : BodyKind.ALL.get(figure.appearance.variant % BodyKind.ALL.size());
    }

    public static boolean hasPart(Figure figure) {
        return figure.appearance.look == CampaignLook.BODY && figure.appearance.glow > 0;
    }

    void show(Snapshot view) {
        HomeBase base = voyage.base;
        view.clock = voyage.tick * World.TICK_SECONDS;
        add(view, Ids.BASE, CampaignLook.BASE, base.motion.estimate(voyage.tick, home), 0, HomeBase.RADIUS);
        base.motion.course().conic().show(view.add(Ids.pathOf(Ids.BASE)));
        for (int slot = 0; slot < base.outfit.slots().size(); slot++) {
            int module = base.outfit.slots().get(slot).ordinal();
            add(view, Ids.FIRST_SLOT + slot, CampaignLook.SLOT, place.zero(), module, 1);
        }
        for (int i = 0; i < voyage.bodies.size(); i++) {
            show(view, voyage.bodies.get(i));
        }
        for (int raider = 0; raider < Threats.raiders(voyage); raider++) {
            Threats.raiderOffset(raider, voyage.tick, place).add(home);
            add(view, Ids.FIRST_RAIDER + raider, CampaignLook.RAIDER, place, 0, 1);
        }
        showStores(view, base);
        showTimes(view);
        showPlan(view);
    }

    private void show(Snapshot view, BeltBody body) {
        body.motion().estimate(voyage.tick, place);
        if (voyage.knows(body)) {
            add(view, body.id(), CampaignLook.BODY, place, body.kind().ordinal(), body.kind().radius).appearance.glow =
                    body.hasPart() ? Appearance.FULL_GLOW : 0;
            body.motion().course().conic().show(view.add(Ids.pathOf(body.id())));
        } else {
            add(view, body.id(), CampaignLook.BLIP, place, 0, UNKNOWN_RADIUS);
        }
    }

    private void showStores(Snapshot view, HomeBase base) {
        // Stores round down, so that what looks affordable is.
        view.set(CampaignGauge.MASS, (int) (base.mass * STEPS));
        view.set(CampaignGauge.STORED_ENERGY, (int) (base.energy * STEPS));
        set(view, CampaignGauge.ENERGY_FLOW, base.energyFlow);
        set(view, CampaignGauge.RESEARCH_FLOW, base.researchFlow);
        view.set(CampaignGauge.RESEARCH, (int) base.research);
        view.set(CoreGauge.HEALTH, (int) Math.ceil(base.hull));
        view.set(CampaignGauge.PARTS, base.parts);
        view.set(CombatGauge.SCRAP, voyage.ship.scrap());
        view.set(CampaignGauge.SHIP_LOST, voyage.isShipLost ? 1 : 0);
        view.set(CombatGauge.SENSOR_RANGE, (int) voyage.sensorRange());
        view.set(CoreGauge.BOARDABLE, voyage.moored);
    }

    private void showTimes(Snapshot view) {
        view.set(CoreGauge.SECONDS_LEFT, voyage.ticksLeft() / World.TICKS_PER_SECOND);
        view.set(CampaignGauge.GRAVITY, (int) voyage.gravity());
        view.set(CampaignGauge.ADVICE, Advice.of(voyage).ordinal());
        view.set(CampaignGauge.STORY, voyage.story.ordinal());
        view.set(CampaignGauge.STORY_TICK, voyage.storyTick);
        Story omen = voyage.randomEvents.latest(voyage.tick);
        view.set(CampaignGauge.OMEN, omen == null ? 0 : omen.ordinal());
        view.set(CampaignGauge.OMEN_OPEN, voyage.randomEvents.open(voyage.tick) == null ? 0 : 1);
        view.set(CampaignGauge.OMEN_CHOICE, voyage.randomEvents.lastAnswer());
        view.set(
                CampaignGauge.OMEN_SECONDS,
                (voyage.randomEvents.ticksLeft(voyage.tick) + World.TICKS_PER_SECOND - 1) / World.TICKS_PER_SECOND);
    }

    private void showPlan(Snapshot view) {
        BurnPlan plan = voyage.plan;
        view.set(CoreGauge.OBJECTIVE, voyage.target);
        view.set(CampaignGauge.ARRIVAL, voyage.arrival.ordinal());
        view.set(CampaignGauge.PLAN_PHASE, plan.phase().ordinal());
        Forecast forecast = navigator.forecast();
        if (forecast == null) {
            return;
        }
        view.set(CampaignGauge.PROGRADE, plan.prograde());
        view.set(CampaignGauge.RADIAL, plan.radial());
        view.set(CampaignGauge.BURN_TICKS, Math.max(0, plan.tick() - voyage.tick));
        view.set(CampaignGauge.VERDICT, forecast.verdict().ordinal());
        view.set(CampaignGauge.OBSTACLE, navigator.obstacle().ordinal());
        set(view, CampaignGauge.PLAN_MASS, navigator.plannedSpeed() * voyage.base.outfit.massPerSpeed());
        set(view, CampaignGauge.PLAN_ENERGY, navigator.plannedSpeed() * Outfit.ENERGY_PER_SPEED);
        if (plan.phase() != BurnPlan.Phase.COASTING) {
            add(view, Ids.BURN, CampaignLook.WAYPOINT, forecast.burn().position, 0, 1);
            forecast.burn().course().conic().show(view.add(Ids.pathOf(Ids.BURN)));
        }
        if (voyage.find(voyage.target) != null) {
            add(view, Ids.MEETING, CampaignLook.WAYPOINT, forecast.base().position, 0, 1);
            add(view, Ids.QUARRY, CampaignLook.WAYPOINT, forecast.target().position, 0, 1);
            forecast.last().conic().show(view.add(Ids.pathOf(Ids.MEETING)));
            view.set(CampaignGauge.APPROACH_TICKS, forecast.tick() - voyage.tick);
            set(view, CampaignGauge.APPROACH_DISTANCE, forecast.base().distanceTo(forecast.target()));
            set(view, CampaignGauge.APPROACH_SPEED, forecast.base().speedTo(forecast.target()));
            set(view, CampaignGauge.BRAKING, forecast.braking().length());
        }
    }

    private static void set(Snapshot view, Gauge gauge, double amount) {
        view.set(gauge, (int) Math.round(amount * STEPS));
    }

    private static Figure add(Snapshot view, int id, Look look, Vector3dc position, int variant, double scale) {
        Figure figure = view.add(id);
        figure.pose.set(position);
        figure.appearance.set(look, 0, variant, scale);
        return figure;
    }
}
