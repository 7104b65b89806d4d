package dev.pcg.bench;

/** How long each measurement takes. A trial only shows that a table can be made, so its figures mean nothing. */
enum Pace {
    FULL(1),
    TRIAL(0.01);

    private final double share;

    Pace(double share) {
        this.share = share;
    }

    /** Of a time in seconds at full pace. */
    long millis(double seconds) {
        return Math.round(1000 * share * seconds);
    }

    int runs(int atFullPace) {
        return (int) Math.ceil(share * atFullPace);
    }
}
