package dev.pcg.game.engine.replay;

import dev.pcg.data.DataNode;
import dev.pcg.data.DataWriter;
import dev.pcg.game.engine.sim.EventKind;
import dev.pcg.game.engine.sim.Gauge;
import dev.pcg.game.engine.sim.Look;
import dev.pcg.game.engine.sim.Protocol;
import dev.pcg.game.engine.sim.Symbol;
import dev.pcg.param.IntType;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/** What the numbers in one replay's track stand for. A name that the mode no longer has is empty. */
record Legend(List<Optional<Gauge>> gauges, List<Optional<EventKind>> events, List<Optional<Look>> looks) {
    private static final int MOST_NAMES = 4096;

    static void writeFields(Protocol protocol, DataWriter out) {
        out.name("gauges").list(protocol.gauges(), Legend::write);
        out.name("events").list(protocol.events(), Legend::write);
        out.name("looks").list(protocol.looks(), Legend::write);
    }

    static Legend read(DataNode header, Protocol protocol) {
        boolean isFirstFormat = header.optional("format").map(DataNode::integer).orElse(1L) == 1;
        Function<String, List<String>> names =
                kind -> isFirstFormat ? Protocol.firstFormat(kind) : names(header.required(kind));
        List<String> gauges = names.apply("gauges");
        if (isFirstFormat) {
            gauges = gauges.subList(0, new IntType(0, gauges.size()).load(header.required("gauges")));
        }
        return new Legend(
                match(gauges, protocol.gauges()),
                match(names.apply("events"), protocol.events()),
                match(names.apply("looks"), protocol.looks()));
    }

    private static List<String> names(DataNode list) {
        if (list.items().size() > MOST_NAMES) {
            throw list.error("more than " + MOST_NAMES + " names");
        }
        return list.items().stream().map(DataNode::text).toList();
    }

    private static <T extends Symbol> List<Optional<T>> match(List<String> names, List<T> known) {
        return names.stream().map(name -> Protocol.find(known, name)).toList();
    }

    private static void write(Symbol symbol, DataWriter out) {
        out.value(symbol.id());
    }
}
