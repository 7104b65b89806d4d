package dev.pcg.game.mode.campaign.bot;

import dev.pcg.game.engine.sim.CoreGauge;
import dev.pcg.game.engine.sim.Snapshot;
import dev.pcg.game.engine.sim.World;
import dev.pcg.game.mode.campaign.rules.BaseModule;
import dev.pcg.game.mode.campaign.rules.CampaignGauge;
import dev.pcg.game.mode.campaign.rules.Choice;
import dev.pcg.game.mode.campaign.rules.Cosmos;
import dev.pcg.game.mode.campaign.rules.HomeBase;
import dev.pcg.game.mode.campaign.rules.Outfit;
import dev.pcg.game.mode.campaign.rules.Refusal;
import dev.pcg.game.mode.campaign.rules.SnapshotChart;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/** How the bot answers an event: it prices each answer in mass, by what the base lacks just now. */
final class Chooser {
    private static final double ENERGY_WORTH = 0.4;
    private static final double RESEARCH_WORTH = 0.5;
    private static final double SCRAP_WORTH = 0.01;

    /** Hull is worth more than the mass that mends it, as that mass may not be there when it is needed. */
    private static final double HULL_WORTH = 0.17;

    /** Hull counts for so much more below this, as a storm could then end the run. */
    private static final int LOW_HULL = 45;

    private static final double LOW_HULL_WEIGHT = 3;

    /** The hull that a threat takes from a base with no guns. Each gun divides it. */
    private static final double THREAT_DAMAGE = 30;

    /** What is usual in one unit of time: the hull that is lost, and the mass that twice the sensors' range would find. */
    private static final double USUAL_DAMAGE = 0.7;

    private static final double SENSORS_WORTH = 0.1;

    /** Sensors also find the parts, without which nothing else counts. */
    private static final double SENSORS_WORTH_PER_PART = 0.05;

    /** The energy that one collector makes in a unit, and the points that a grown base's research does. */
    private static final double COLLECTOR_YIELD = 0.4;

    private static final double USUAL_RESEARCH = 2.8;
    private static final double TIMED_UNITS = 2;

    private final Snapshot view;
    private final Outfit outfit;

    Chooser(Snapshot view) {
        this.view = view;
        outfit = Outfit.of(view);
    }

    /** The position of the best answer that it can pay for. */
    int best() {
        List<Choice> choices = SnapshotChart.openChoices(view);
        return IntStream.range(0, choices.size())
                .boxed()
                .filter(position -> choices.get(position).refusal(view) == Refusal.NONE)
                .max(Comparator.comparingDouble(position -> worth(choices.get(position))))
                .orElse(0);
    }

    private double worth(Choice choice) {
        Choice.Stores gain = choice.gain();
        Choice.Stores cost = choice.cost();
        Choice.Rates percent = choice.percent();
        double mass = SnapshotChart.amount(view, CampaignGauge.MASS);
        double energy = SnapshotChart.amount(view, CampaignGauge.STORED_ENERGY);
        double toLearn = HomeBase.RESEARCH_NEEDED - view.get(CampaignGauge.RESEARCH);
        double unitsLeft = view.get(CoreGauge.SECONDS_LEFT) * (double) World.TICKS_PER_SECOND / Cosmos.UNIT_TICKS;
        double units =
                choice.forGood() ? Math.min(unitsLeft, Math.max(TIMED_UNITS, toLearn / USUAL_RESEARCH)) : TIMED_UNITS;

        double moreMass = Math.min(gain.mass(), outfit.massCapacity() - mass) - cost.mass();
        double moreEnergy = (choice.drainsEnergy()
                        ? -energy
                        : Math.min(gain.energy(), outfit.energyCapacity() - energy) - cost.energy())
                + units * percent.light() / 100 * COLLECTOR_YIELD * outfit.count(BaseModule.ENERGY_COLLECTOR);
        double studied = Math.min(
                toLearn,
                units * (choice.forGood() ? USUAL_RESEARCH : SnapshotChart.amount(view, CampaignGauge.RESEARCH_FLOW)));
        double moreResearch = Math.min(gain.research(), toLearn) - cost.research() + studied * percent.research() / 100;
        double threat =
                choice.brings() == Choice.Threat.NONE ? 0 : THREAT_DAMAGE / (1 + 2 * outfit.count(BaseModule.DEFENCE));
        double damage = (choice.damage() + threat + (threat + units * USUAL_DAMAGE) * percent.damage() / 100)
                * view.get(CampaignGauge.DAMAGE_TAKEN)
                / 100;
        int hull = view.get(CoreGauge.HEALTH);
        return moreMass
                + ENERGY_WORTH * moreEnergy
                + RESEARCH_WORTH * moreResearch
                + SCRAP_WORTH * gain.scrap()
                + (SENSORS_WORTH + SENSORS_WORTH_PER_PART * (Outfit.PARTS_NEEDED - view.get(CampaignGauge.PARTS)))
                        * units
                        * percent.sensors()
                        / 100
                + hullWorth(Math.min(HomeBase.FULL_HULL, hull + gain.hull()) - damage)
                - hullWorth(hull);
    }

    private static double hullWorth(double hull) {
        return HULL_WORTH * (hull + (LOW_HULL_WEIGHT - 1) * Math.min(LOW_HULL, hull));
    }
}
