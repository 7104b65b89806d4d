package dev.pcg.item.odds;

/** The steps that an exact answer may still take. It counts steps and not time, so that every machine gives the same answer. */
final class Budget {
    /** Making and looking up a small object costs about as much as this many steps of arithmetic. */
    static final int STEPS_PER_OBJECT = 150;
    /** About a second. */
    private static final long USUAL = 1_000_000_000;

    /** Thrown through the work when nothing is left. */
    static final class Spent extends RuntimeException {
        /** It is always caught, so a trace would only cost time. */
        @Override
        public synchronized Throwable fillInStackTrace() {
            return this;
        }
    }

    private long left;

    private Budget(long steps) {
        left = steps;
    }

    /** For one of so many levels. A range gets more in all than one level does, but not in proportion. */
    static Budget forOneOf(int levels) {
        return new Budget((long) (USUAL / Math.sqrt(levels)));
    }

    /** For work that the limits of a table already bound. */
    static Budget endless() {
        return new Budget(Long.MAX_VALUE);
    }

    long left() {
        return left;
    }

    void spend(long steps) {
        left -= steps;
        if (left < 0) {
            throw new Spent();
        }
    }
}
