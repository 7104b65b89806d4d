package dev.pcg.viewer.steps;

import java.util.List;

/** How much of a generation is on show. Its phases play one after another, each for long enough to be read. */
public final class StepPlayer {
    public static final List<Double> SPEEDS = List.of(0.125, 0.25, 0.5, 1.0, 2.0, 4.0, 8.0);

    private static final double SHORTEST_SECONDS = 1.6;
    private static final double LONGEST_SECONDS = 8;
    private static final double SECONDS_FOR_A_ROOT_OF_STEPS = 0.3;

    private List<Phase> phases = List.of();
    private int count;
    /** In seconds at the usual speed. */
    private double time;

    private double speed = 1;
    private boolean playing;

    /** Starts on a new scene, which has no phases unless they were recorded. */
    public void load(List<Phase> recorded) {
        phases = recorded;
        count = phases.stream().mapToInt(Phase::steps).sum();
        time = 0;
        playing = !phases.isEmpty();
    }

    public List<Phase> phases() {
        return phases;
    }

    /** The number of the phase that is on show. */
    public int phase() {
        int phase = 0;
        for (double end = 0; phase < phases.size() - 1 && (end += secondsOf(phases.get(phase))) <= time; ) {
            phase++;
        }
        return phase;
    }

    /** How many steps are drawn. Until that is all of them, they stand in for the mesh. */
    public int shown() {
        if (phases.isEmpty()) {
            return 0;
        }
        Phase now = phases.get(phase());
        // The margin keeps a step that was just scrubbed to from being lost to rounding.
        return now.firstStep()
                + (int) Math.min(now.steps(), now.steps() * (time - startOf(phase())) / secondsOf(now) + 1e-6);
    }

    public int count() {
        return count;
    }

    public boolean isPlaying() {
        return playing;
    }

    public double speed() {
        return speed;
    }

    public void setSpeed(double other) {
        speed = other;
    }

    /** Goes to a faster or a slower one of the {@link #SPEEDS}. */
    public void stepSpeed(int by) {
        speed = SPEEDS.get(Math.max(0, Math.min(SPEEDS.size() - 1, SPEEDS.indexOf(speed) + by)));
    }

    public void advance(float seconds) {
        time = Math.min(length(), time + (playing ? seconds * speed : 0));
        playing &= time < length();
    }

    public void togglePlay() {
        playing = !playing;
        time = time >= length() ? 0 : time;
    }

    /** Goes one step back or on; where there are no steps, one phase. */
    public void scrub(int by) {
        playing = false;
        if (count == 0) {
            time = startOf(Math.max(0, Math.min(phases.size(), phase() + by)));
            return;
        }
        int step = Math.max(0, Math.min(count, shown() + by));
        time = length();
        for (int phase = 0; phase < phases.size(); phase++) {
            Phase own = phases.get(phase);
            if (step >= own.firstStep() && step < own.firstStep() + own.steps()) {
                time = startOf(phase) + secondsOf(own) * (step - own.firstStep()) / own.steps();
            }
        }
    }

    /** From 0 to 1. */
    double share() {
        return phases.isEmpty() ? 0 : time / length();
    }

    /** The share at which a phase starts; 1 for the one after the last. */
    double shareAt(int phase) {
        return startOf(phase) / length();
    }

    void seek(double share) {
        time = share * length();
        playing = false;
    }

    private double length() {
        return startOf(phases.size());
    }

    private double startOf(int phase) {
        double start = 0;
        for (Phase earlier : phases.subList(0, phase)) {
            start += secondsOf(earlier);
        }
        return start;
    }

    private static double secondsOf(Phase phase) {
        return Math.max(
                SHORTEST_SECONDS, Math.min(LONGEST_SECONDS, SECONDS_FOR_A_ROOT_OF_STEPS * Math.sqrt(phase.steps())));
    }
}
