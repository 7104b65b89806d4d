package dev.pcg.game.mode.raid.rules.fight;

import dev.pcg.game.combat.weapon.Slot;
import dev.pcg.game.mode.raid.rules.content.Cause;
import java.util.Arrays;

/** What the player has done and suffered in one level. */
public final class LevelTally {
    public int shots;
    public int hits;
    public int kills;
    public int items;
    public double damageTaken;

    /** The position of a {@link Cause}. */
    public int lastCause;

    private final double[] damageDealt = new double[Slot.ALL.size()];

    private final double[] damageByCause = new double[Cause.count()];

    public double damageFrom(int cause) {
        return damageByCause[cause];
    }

    public double damageDealt(Slot slot) {
        return damageDealt[slot.ordinal()];
    }

    public double accuracy() {
        return Math.min(1, hits / Math.max(1.0, shots));
    }

    public void clear() {
        shots = 0;
        hits = 0;
        kills = 0;
        items = 0;
        damageTaken = 0;
        lastCause = 0;
        Arrays.fill(damageDealt, 0);
        Arrays.fill(damageByCause, 0);
    }

    void suffer(int cause, double points) {
        damageTaken += points;
        damageByCause[cause] += points;
        lastCause = cause;
    }

    void addDamage(Slot slot, double points) {
        damageDealt[slot.ordinal()] += points;
    }
}
