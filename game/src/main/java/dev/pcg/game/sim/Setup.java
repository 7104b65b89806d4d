package dev.pcg.game.sim;

import dev.pcg.Seed;
import dev.pcg.data.DataNode;
import dev.pcg.data.DataWriter;
import dev.pcg.game.content.Challenge;
import dev.pcg.param.ChoiceType;
import org.jspecify.annotations.Nullable;

/**
 * All that a run depends on, besides its commands.
 *
 * @param levels the run ends when so many are cleared; 0 for no limit
 * @param adapts whether a raid's director follows how the player does
 * @param resumed where it was suspended, or null for a new run
 */
public record Setup(
        Mode mode,
        Seed seed,
        int levels,
        Challenge challenge,
        boolean adapts,
        @Nullable Checkpoint resumed) {
    public Setup(Mode mode, Seed seed, int levels) {
        this(mode, seed, levels, Challenge.NORMAL, true, null);
    }

    /** Reads the fields that {@link #writeFields} wrote. */
    public static Setup read(DataNode node) {
        Mode mode = ChoiceType.of(Mode.class).load(node.required("mode"));
        Seed seed = node.required("seed").convert(text -> Seed.of(text.text()));
        return new Setup(
                mode,
                seed,
                Checkpoint.COUNT.load(node.required("levels")),
                ChoiceType.of(Challenge.class).load(node.required("difficulty")),
                node.required("adapts").truth(),
                node.optional("resumed")
                        .map(resumed -> Checkpoint.read(resumed, mode, seed))
                        .orElse(null));
    }

    public void writeFields(DataWriter out) {
        out.name("mode")
                .constant(mode)
                .name("seed")
                .value(seed.toString())
                .name("levels")
                .value(levels);
        out.name("difficulty").constant(challenge).name("adapts").value(adapts);
        if (resumed != null) {
            resumed.write(out.name("resumed"));
        }
    }

    /** A new run like this one. */
    public Setup anew(Seed newSeed) {
        return new Setup(mode, newSeed, levels, challenge, adapts, null);
    }

    Setup from(Checkpoint checkpoint) {
        return new Setup(mode, seed, levels, challenge, adapts, checkpoint);
    }
}
