package dev.pcg.game.engine.audio;

import dev.pcg.game.engine.audio.Wave.Timbre;
import java.util.List;

/** The manner in which a stage's music is written. */
public enum MusicStyle {
    /** Natural minor, with a steady beat. */
    DRIVING(
            118,
            List.of(0, 2, 3, 5, 7, 8, 10),
            Timbre.SINE,
            Timbre.SQUARE,
            1400,
            "x...x...x...x...",
            "....x.......x..."),
    /** Slower and bluesy, with anvils off the beat. */
    INDUSTRIAL(
            104, List.of(0, 2, 3, 5, 7, 9, 10), Timbre.SQUARE, Timbre.SAW, 900, "x.....x.x.....x.", "....x..x....x..."),
    /** Bells over a half-time beat, in a bright mode. */
    GLACIAL(92, List.of(0, 2, 4, 6, 7, 9, 11), Timbre.SINE, Timbre.SINE, 2600, "x.........x.....", "........x......."),
    /** A dark mode, with rolling drums. */
    VOLCANIC(132, List.of(0, 1, 4, 5, 7, 8, 10), Timbre.SAW, Timbre.SAW, 700, "x..x..x.x..x..x.", "....x.......x.x."),
    /** Harmonic minor, fast and even. */
    CLINICAL(
            142,
            List.of(0, 2, 3, 5, 7, 8, 11),
            Timbre.SQUARE,
            Timbre.SQUARE,
            2000,
            "x...x...x...x.x.",
            "....x.......x...");

    final int beatsPerMinute;
    final Timbre calmLead;
    final Timbre battleLead;
    final double padCutoff;

    /** A bar of sixteen steps, with an x for each stroke. */
    final String kicks;

    final String snares;

    @SuppressWarnings("ImmutableEnumChecker") // List.of is immutable.
    final List<Integer> scale;

    MusicStyle(
            int beatsPerMinute,
            List<Integer> scale,
            Timbre calmLead,
            Timbre battleLead,
            double padCutoff,
            String kicks,
            String snares) {
        this.beatsPerMinute = beatsPerMinute;
        this.scale = scale;
        this.calmLead = calmLead;
        this.battleLead = battleLead;
        this.padCutoff = padCutoff;
        this.kicks = kicks;
        this.snares = snares;
    }
}
