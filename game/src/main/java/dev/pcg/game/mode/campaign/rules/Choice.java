package dev.pcg.game.mode.campaign.rules;

import dev.pcg.game.engine.sim.Snapshot;
import java.util.Objects;

/**
 * One answer to an event.
 *
 * @param id as saves hold it
 * @param cost it cannot be chosen without these
 * @param damage points of hull, at normal difficulty
 * @param percent changes that last as long as a timed event does, or for good
 */
public record Choice(
        String id,
        String label,
        Stores cost,
        Stores gain,
        int damage,
        boolean drainsEnergy,
        Threat brings,
        Rates percent,
        boolean forGood) {
    /** Amounts of what the base and the ship hold. */
    public record Stores(int mass, int energy, int research, int hull, int scrap) {
        static final Stores NONE = new Stores(0, 0, 0, 0, 0);
    }

    /** Of what research and energy collectors give, how far sensors reach, and the damage that the base takes. */
    public record Rates(int research, int light, int sensors, int damage) {
        static final Rates NONE = new Rates(0, 0, 0, 0);
    }

    /** What attacks the base while the event lasts. */
    public enum Threat {
        NONE,
        METEORS,
        RAIDERS
    }

    public Choice {
        cost = Objects.requireNonNullElse(cost, Stores.NONE);
        gain = Objects.requireNonNullElse(gain, Stores.NONE);
        percent = Objects.requireNonNullElse(percent, Rates.NONE);
    }

    /** Why a base with these stores cannot pay for it, if it cannot. */
    public Refusal refusal(double mass, double energy, double research) {
        return cost.mass > mass
                ? Refusal.NO_MASS
                : cost.energy > energy
                        ? Refusal.NO_ENERGY
                        : cost.research > research ? Refusal.NO_RESEARCH : Refusal.NONE;
    }

    /** The same, for the base that a snapshot shows. */
    public Refusal refusal(Snapshot view) {
        return refusal(
                SnapshotChart.amount(view, CampaignGauge.MASS),
                SnapshotChart.amount(view, CampaignGauge.STORED_ENERGY),
                view.get(CampaignGauge.RESEARCH));
    }
}
