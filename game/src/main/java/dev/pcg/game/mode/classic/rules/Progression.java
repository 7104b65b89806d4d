package dev.pcg.game.mode.classic.rules;

import dev.pcg.random.Rng;

/** What experience brings. */
public final class Progression {
    public static final int MOST_ENEMIES_IN_A_ROOM = 10;

    private static final double STARTING_COOLDOWN_SECONDS = 0.42;
    private static final double LEAST_COOLDOWN_SECONDS = 0.05;

    private Progression() {}

    /** The total that it takes to leave a weapon level. */
    public static long experienceToLeave(int weaponLevel) {
        return 25L * weaponLevel * (weaponLevel + 1);
    }

    public static int weaponLevel(long experience) {
        int level = Math.max(1, (int) Math.sqrt(experience / 25.0) - 1);
        while (experience >= experienceToLeave(level)) {
            level++;
        }
        return level;
    }

    public static double cooldownSeconds(int weaponLevel) {
        double fraction = 1 - 1 / (weaponLevel / 2.0 + 1);
        return STARTING_COOLDOWN_SECONDS + fraction * (LEAST_COOLDOWN_SECONDS - STARTING_COOLDOWN_SECONDS);
    }

    public static int enemiesInRoom(Rng rng, long experience) {
        int weapon = weaponLevel(experience);
        int most = Math.min(MOST_ENEMIES_IN_A_ROOM, 3 + weapon / 2);
        return rng.between(Math.min(most, 1 + weapon / 3), most);
    }
}
