package dev.pcg.game.mode.raid.rules.content;

import java.util.Locale;

/** What can kill the player, and what to do about it next time. Gauges name one by its position. */
public record Cause(String name, String advice) {
    public static final int MELTDOWN = 0;
    public static final int OWN_BLAST = 1;

    private static final int FIRST_HAZARD = 2;

    /** There is room for more hazards before them. */
    private static final int FIRST_FOE = 16;

    /** Every position is below this. */
    public static int count() {
        return FIRST_FOE + FoeType.ALL.size();
    }

    public static int of(Hazard hazard) {
        return FIRST_HAZARD + hazard.ordinal();
    }

    public static int ofFoe(int position) {
        return FIRST_FOE + position;
    }

    /** For any number, as a replay may hold one. */
    public static Cause at(int position) {
        if (position >= FIRST_FOE) {
            FoeType foe = FoeType.at(position - FIRST_FOE);
            String article = "AEIOU".indexOf(foe.name().charAt(0)) < 0 ? "A " : "An ";
            return new Cause(
                    foe.tier() == FoeType.Tier.COMMON ? article + foe.name().toLowerCase(Locale.ROOT) : foe.name(),
                    foe.advice());
        }
        if (position >= FIRST_HAZARD) {
            Hazard.Nature hazard = Hazard.values()[(position - FIRST_HAZARD) % Hazard.values().length].nature();
            return new Cause(hazard.name(), hazard.advice());
        }
        return position == OWN_BLAST
                ? new Cause("Your own blast", "Rockets, missiles and mines hurt you too. Keep your distance.")
                : new Cause("The meltdown", "Follow the trail of lights, boost, and leave the loot.");
    }
}
