package dev.pcg.game.engine.replay;

import dev.pcg.Seed;
import dev.pcg.data.DataNode;
import dev.pcg.data.DataWriter;
import dev.pcg.game.engine.data.SaveFields;
import dev.pcg.game.engine.sim.Checkpoint;
import dev.pcg.game.engine.sim.Setup;
import org.jspecify.annotations.Nullable;

/**
 * A run that was left at any tick: its last checkpoint, and the commands that were given since. The checkpoint is plain
 * data, so any later release can go on from it. The commands lead on from there only under the same rules.
 *
 * @param checkpoint a new run's own setup, until the run has left its first stage
 * @param since null if the checkpoint holds everything
 */
public record Save(Setup checkpoint, @Nullable Since since) {
    /**
     * What was played in the checkpoint's level.
     *
     * @param rules their revision
     * @param hash of the state after the last command
     * @param commands a zlib stream in Base64
     */
    public record Since(int rules, int ticks, long hash, String commands) {}

    public Save(Setup checkpoint) {
        this(checkpoint, null);
    }

    public static Save read(DataNode root) {
        Setup checkpoint = Setup.read(root);
        if (root.optional("since").isEmpty()) {
            return new Save(checkpoint);
        }
        DataNode since = root.required("since");
        return new Save(
                checkpoint,
                new Since(
                        SaveFields.count(since, "rules"),
                        SaveFields.count(since, "ticks"),
                        since.required("hash")
                                .convert(hash -> Seed.of(hash.text()).bits()),
                        since.required("commands").text()));
    }

    public void writeFields(DataWriter out) {
        checkpoint.writeFields(out);
        if (since != null) {
            out.name("since")
                    .beginObject()
                    .name("rules")
                    .value(since.rules)
                    .name("ticks")
                    .value(since.ticks);
            out.name("hash")
                    .value(Long.toString(since.hash))
                    .name("commands")
                    .value(since.commands)
                    .endObject();
        }
    }

    /** Of the whole run. */
    public int ticks() {
        Checkpoint resumed = checkpoint.resumed();
        return (resumed == null ? 0 : resumed.ticks()) + (since == null ? 0 : since.ticks);
    }
}
