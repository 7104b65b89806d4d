package dev.pcg.game.engine.sim;

import dev.pcg.Recipe;
import dev.pcg.Seed;
import dev.pcg.data.DataNode;
import dev.pcg.data.DataWriter;
import dev.pcg.game.engine.data.GameData;
import dev.pcg.param.ChoiceType;
import org.jspecify.annotations.Nullable;

/**
 * All that a run depends on, besides its commands.
 *
 * @param levels the run ends when so many are cleared; 0 for no limit
 * @param adapts whether a raid's director follows how the player does
 * @param level the first level, if the player chose one
 * @param resumed where it was suspended, or null for a new run
 */
public record Setup(
        Mode mode,
        Seed seed,
        int levels,
        Difficulty difficulty,
        boolean adapts,
        @Nullable Recipe<?> level,
        @Nullable Checkpoint resumed) {
    public Setup(
            Mode mode, Seed seed, int levels, Difficulty difficulty, boolean adapts, @Nullable Checkpoint resumed) {
        this(mode, seed, levels, difficulty, adapts, null, resumed);
    }

    public Setup(Mode mode, Seed seed, int levels) {
        this(mode, seed, levels, Difficulty.NORMAL, true, null);
    }

    /** Reads the fields that {@link #writeFields} wrote. */
    public static Setup read(DataNode node) {
        Mode mode = node.required("mode").convert(name -> Mode.named(name.text()));
        Seed seed = node.required("seed").convert(text -> Seed.of(text.text()));
        return new Setup(
                mode,
                seed,
                Checkpoint.COUNT.load(node.required("levels")),
                ChoiceType.of(Difficulty.class).load(node.required("difficulty")),
                node.required("adapts").truth(),
                node.optional("level").map(GameData::levelRecipe).orElse(null),
                node.optional("resumed")
                        .map(resumed -> Checkpoint.read(resumed, mode, seed))
                        .orElse(null));
    }

    public void writeFields(DataWriter out) {
        out.name("mode")
                .value(mode.id())
                .name("seed")
                .value(seed.toString())
                .name("levels")
                .value(levels);
        out.name("difficulty").constant(difficulty).name("adapts").value(adapts);
        if (level != null) {
            level.write(out.name("level"));
        }
        if (resumed != null) {
            resumed.write(out.name("resumed"));
        }
    }

    /** A new run like this one. */
    public Setup anew(Seed newSeed) {
        return new Setup(mode, newSeed, levels, difficulty, adapts, level, null);
    }

    public Setup startingIn(Recipe<?> first) {
        return new Setup(mode, seed, levels, difficulty, adapts, first, resumed);
    }

    Setup from(Checkpoint checkpoint) {
        return new Setup(mode, seed, levels, difficulty, adapts, level, checkpoint);
    }
}
