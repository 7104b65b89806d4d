package dev.pcg.game.engine.sim;

import dev.pcg.Seed;
import dev.pcg.data.DataNode;
import dev.pcg.data.DataWriter;
import dev.pcg.param.IntType;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * A run that was suspended.
 *
 * @param level the one that comes next
 * @param state the mode's own
 */
public record Checkpoint(
        int level,
        int levelsCleared,
        int ticks,
        boolean cheated,
        boolean godMode,
        long hashState,
        List<Count> eventCounts,
        Saved state) {
    /** How often one kind of event has happened. */
    public record Count(EventKind kind, int times) {}

    static final IntType COUNT = new IntType(0, Integer.MAX_VALUE);

    static Checkpoint read(DataNode node, Mode mode, Seed seed) {
        return new Checkpoint(
                new IntType(1, 1_000_000).load(node.required("level")),
                COUNT.load(node.required("levelsCleared")),
                COUNT.load(node.required("ticks")),
                node.required("cheated").truth(),
                node.required("godMode").truth(),
                node.required("hash").convert(hash -> Seed.of(hash.text()).bits()),
                readCounts(node.required("events"), mode),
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
        out.name("events").beginObject();
        eventCounts.forEach(count -> out.name(count.kind.id()).value(count.times));
        state.write(out.endObject().name("state"));
        out.endObject();
    }

    /** The first format listed them by position. */
    private static List<Count> readCounts(DataNode node, Mode mode) {
        List<String> firstFormat = node.isList() ? Protocol.firstFormat("events") : List.of();
        List<Count> counts = new ArrayList<>();
        for (EventKind kind : mode.protocol().events()) {
            Optional<DataNode> times = node.isList()
                    ? Optional.of(firstFormat.indexOf(kind.id()))
                            .filter(place -> place >= 0)
                            .flatMap(node::child)
                    : node.optional(kind.id());
            times.map(COUNT::load).filter(count -> count > 0).ifPresent(count -> counts.add(new Count(kind, count)));
        }
        return List.copyOf(counts);
    }
}
