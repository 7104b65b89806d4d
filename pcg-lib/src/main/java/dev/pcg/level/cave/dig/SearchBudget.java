package dev.pcg.level.cave.dig;

import dev.pcg.data.BadInputException;

/** The steps that all searches of one cave may take together, so that a hopeless tangle ends in a message. */
final class SearchBudget {
    /** About half a minute's work, and many times what the largest generated plan takes. */
    private static final int MOST_STEPS = 12_000_000;

    private int steps;

    void spend() {
        if (++steps > MOST_STEPS) {
            throw new BadInputException(
                    "the plan's links cross each other too often for a cave; leave out some of those between distant rooms");
        }
    }
}
