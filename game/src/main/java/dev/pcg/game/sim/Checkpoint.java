package dev.pcg.game.sim;

import dev.pcg.Seed;
import dev.pcg.data.DataNode;
import dev.pcg.data.DataWriter;
import dev.pcg.param.IntType;
import java.util.List;

/**
 * A run that was suspended.
 *
 * @param level the one that comes next
 * @param eventCounts in the order of their kinds
 * @param state the mode's own
 */
public record Checkpoint(
        int level,
        int levelsCleared,
        int ticks,
        boolean cheated,
        boolean godMode,
        long hashState,
        List<Integer> eventCounts,
        Saved state) {
    static final IntType COUNT = new IntType(0, Integer.MAX_VALUE);

    static Checkpoint read(DataNode node, Mode mode, Seed seed) {
        return new Checkpoint(
                new IntType(1, 1_000_000).load(node.required("level")),
                COUNT.load(node.required("levelsCleared")),
                COUNT.load(node.required("ticks")),
                node.required("cheated").truth(),
                node.required("godMode").truth(),
                node.required("hash").convert(hash -> Seed.of(hash.text()).bits()),
                node.required("events").items().stream().map(COUNT::load).toList(),
                mode.read(node.required("state"), seed));
    }

    void write(DataWriter out) {
        out.beginObject()
                .name("level")
                .value(level)
                .name("levelsCleared")
                .value(levelsCleared)
                .name("ticks")
                .value(ticks);
        out.name("cheated")
                .value(cheated)
                .name("godMode")
                .value(godMode)
                .name("hash")
                .value(Long.toString(hashState));
        state.write(out.name("events")
                .list(eventCounts, (count, list) -> list.value(count.longValue()))
                .name("state"));
        out.endObject();
    }
}
