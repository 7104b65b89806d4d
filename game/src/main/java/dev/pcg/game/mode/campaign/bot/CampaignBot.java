package dev.pcg.game.mode.campaign.bot;

import dev.pcg.game.engine.sim.Command;
import dev.pcg.game.engine.sim.CoreGauge;
import dev.pcg.game.engine.sim.Figure;
import dev.pcg.game.engine.sim.Order;
import dev.pcg.game.engine.sim.Pilot;
import dev.pcg.game.engine.sim.Simulation;
import dev.pcg.game.engine.sim.Skill;
import dev.pcg.game.engine.sim.Snapshot;
import dev.pcg.game.engine.sim.World;
import dev.pcg.game.mode.campaign.rules.Advice;
import dev.pcg.game.mode.campaign.rules.Arrival;
import dev.pcg.game.mode.campaign.rules.BodyKind;
import dev.pcg.game.mode.campaign.rules.BurnPlan;
import dev.pcg.game.mode.campaign.rules.CampaignGauge;
import dev.pcg.game.mode.campaign.rules.CampaignOrder;
import dev.pcg.game.mode.campaign.rules.CampaignRules;
import dev.pcg.game.mode.campaign.rules.HomeBase;
import dev.pcg.game.mode.campaign.rules.Ids;
import dev.pcg.game.mode.campaign.rules.Refusal;
import dev.pcg.game.mode.campaign.rules.SnapshotChart;
import dev.pcg.game.mode.campaign.rules.Verdict;
import java.util.ArrayDeque;
import java.util.Deque;

/** The bot in a campaign's orbit. It reads snapshots alone, and prices each body in sight by asking for an intercept. */
public final class CampaignBot implements Pilot {
    /** What a part and three more slots are worth to it, in mass. */
    private static final double PART_WORTH = 8;

    private static final double SLOTS_WORTH = 12;
    /** It takes no trip that gains less mass. */
    private static final double LEAST_GAIN = 1;
    /** Added to a trip's time, so that a short trip for very little does not win. */
    private static final double OVERHEAD_SECONDS = 15;

    private static final int REST_TICKS = 5 * World.TICKS_PER_SECOND;

    /** It leaves an event's choices on view for this long, for whoever is watching. */
    private static final int READING_TICKS = 2 * World.TICKS_PER_SECOND;

    private final Simulation simulation;
    private final Skill skill;
    private final Snapshot view = new Snapshot();
    /** What it has decided to do, a tick for each. */
    private final Deque<Pilot> steps = new ArrayDeque<>();

    private int restUntil;
    private int ticksRead;
    private int bestId;
    private double bestRate;

    public CampaignBot(Simulation simulation, Skill skill) {
        this.simulation = simulation;
        this.skill = skill;
    }

    @Override
    public void steer(Command command) {
        if (simulation.rules(CampaignRules.class).awaitsChoice()) {
            choose(command);
        } else if (!steps.isEmpty()) {
            steps.remove().steer(command);
        } else if (simulation.tick() % (4 * skill.reactionTicks) == 0) {
            simulation.show(view);
            if (!new BaseBuilder(view).manage(command)) {
                navigate(command);
            }
        }
    }

    private void choose(Command command) {
        if (++ticksRead < READING_TICKS) {
            command.order(CampaignOrder.HOLD, 0);
        } else {
            ticksRead = 0;
            simulation.show(view);
            command.order(CampaignOrder.CHOOSE, new Chooser(view).best());
        }
    }

    private void navigate(Command command) {
        BurnPlan.Phase phase = SnapshotChart.choice(view, CampaignGauge.PLAN_PHASE, BurnPlan.Phase.ALL);
        Advice advice = SnapshotChart.choice(view, CampaignGauge.ADVICE, Advice.ALL);
        if (phase == BurnPlan.Phase.DRAFT) {
            command.order(
                    view.get(CampaignGauge.OBSTACLE) == 0 ? CampaignOrder.COMMIT_PLAN : CampaignOrder.CANCEL_PLAN, 0);
            return;
        }
        if (phase != BurnPlan.Phase.NONE || advice == Advice.HOLD_ON || simulation.tick() < restUntil) {
            return;
        }
        restUntil = simulation.tick() + REST_TICKS;
        boolean hasShip = view.get(CampaignGauge.SHIP_LOST) == 0
                || SnapshotChart.amount(view, CampaignGauge.MASS) >= HomeBase.SHIP_MASS;
        if (advice == Advice.FLY_IN && hasShip) {
            command.order(CampaignOrder.FLY_IN, 0);
        } else if (advice == Advice.ENTER || advice == Advice.TAKE_SHELTER) {
            ask(advice == Advice.ENTER ? Ids.HOLE : Ids.NONE);
            steps.add(next -> {
                simulation.show(view);
                if (view.get(CampaignGauge.OBSTACLE) == Refusal.NO_MASS.ordinal()) {
                    survey();
                }
            });
        } else {
            survey();
        }
    }

    /** With the planner open, so that the orbits stand still. */
    private void survey() {
        BaseBuilder builder = new BaseBuilder(view);
        boolean docks = builder.needsSlots();
        double room = builder.room();
        bestId = Ids.NONE;
        bestRate = 0;
        order(CampaignOrder.SET_ARRIVAL, (docks ? Arrival.DOCK : Arrival.BRAKE).ordinal());
        for (int i = 0; i < view.figures.size(); i++) {
            Figure figure = view.figures.get(i);
            BodyKind kind = SnapshotChart.kindOf(figure);
            if (kind != null && kind.mass > 0 && (!kind.isSite() || SnapshotChart.hasPart(figure))) {
                int id = figure.id;
                double extra = kind.isSite() ? PART_WORTH : 0;
                order(CampaignOrder.DRAFT_BURN, 0);
                ask(id);
                steps.add(command -> weigh(id, docks && kind.canDock(), Math.min(room, kind.mass), extra));
            }
        }
        steps.add(command -> {
            if (bestId == Ids.NONE) {
                command.order(CampaignOrder.CANCEL_PLAN, 0);
            } else {
                ask(bestId);
            }
        });
    }

    private void weigh(int id, boolean docks, double mass, double extra) {
        simulation.show(view);
        double gain = (docks ? SLOTS_WORTH : mass + extra) - SnapshotChart.amount(view, CampaignGauge.PLAN_MASS);
        double rate = gain / (view.get(CampaignGauge.APPROACH_TICKS) * World.TICK_SECONDS + OVERHEAD_SECONDS);
        if (view.get(CoreGauge.OBJECTIVE) == id
                && SnapshotChart.choice(view, CampaignGauge.VERDICT, Verdict.ALL)
                        .isCatch()
                && view.get(CampaignGauge.OBSTACLE) == 0
                && gain > LEAST_GAIN
                && rate > bestRate) {
            bestId = id;
            bestRate = rate;
        }
    }

    private void ask(int target) {
        order(CampaignOrder.TARGET, target);
        order(CampaignOrder.PLAN_INTERCEPT, 0);
    }

    private void order(Order order, int value) {
        steps.add(command -> command.order(order, value));
    }
}
