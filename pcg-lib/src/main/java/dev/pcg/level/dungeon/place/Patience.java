package dev.pcg.level.dungeon.place;

/**
 * How long growth keeps trying for a tight fit before it settles for longer corridors.
 *
 * @param failures of one step, after which its part of the level starts again
 * @param moreFailures that are allowed for each time that it has started again
 * @param plainStarts how often a part starts again where it is, before its corridor gets longer
 * @param mostStarts after which the part that it hangs on starts again too
 * @param failuresToDouble after so many at one step, the corridor that closes its loop may be twice as long
 * @param firstDetour how much longer than usual that corridor may get in the first attempt. Each later one allows twice as much
 * @param loopExit how long a way out is kept free, in tiles, for a room that a loop is still to join
 */
record Patience(
        int failures,
        int moreFailures,
        int plainStarts,
        int mostStarts,
        int failuresToDouble,
        int firstDetour,
        int loopExit) {
    private static final Patience LONG = new Patience(6, 2, 2, 6, 4, 8, Exits.ENDLESS);
    private static final Patience SHORT = new Patience(3, 0, 0, 3, 2, 16, 40);
    private static final int MOST_STEPS_OF_SMALL_LEVEL = 45;
    private static final int HURRIED_ATTEMPTS = 2;

    /** A large level has crowded spots that no retry will mend, so its first attempts soon move on to where there is room. */
    static Patience of(int steps, int attempt) {
        return steps > MOST_STEPS_OF_SMALL_LEVEL && attempt >= 0 && attempt < HURRIED_ATTEMPTS ? SHORT : LONG;
    }
}
