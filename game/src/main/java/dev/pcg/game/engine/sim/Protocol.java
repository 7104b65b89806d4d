package dev.pcg.game.engine.sim;

import dev.pcg.data.DataNode;
import dev.pcg.game.engine.data.GameData;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** All that passes between one mode's rules and its client: gauges, events and looks go out, and orders come in. */
public record Protocol(List<Gauge> gauges, List<EventKind> events, List<Look> looks, List<Order> orders) {
    public static final Protocol CORE = new Protocol(
            List.of(CoreGauge.values()),
            List.of(CoreEvent.values()),
            List.of(CoreLook.values()),
            List.of(CoreOrder.values()));

    /** With the constants of some more enums. */
    public Protocol with(Symbol[]... enums) {
        List<Symbol> more = Stream.of(enums).flatMap(Stream::of).toList();
        return new Protocol(
                extend(gauges, more, Gauge.class),
                extend(events, more, EventKind.class),
                extend(looks, more, Look.class),
                extend(orders, more, Order.class));
    }

    /** The names of the {@code gauges}, {@code events} or {@code looks} that the first format stored by position. */
    public static List<String> firstFormat(String kind) {
        return GameData.read("format-1").required(kind).items().stream()
                .map(DataNode::text)
                .toList();
    }

    public static <T extends Symbol> Optional<T> find(List<T> symbols, String id) {
        return symbols.stream().filter(symbol -> symbol.id().equals(id)).findFirst();
    }

    private static <T> List<T> extend(List<T> known, List<Symbol> more, Class<T> type) {
        return Stream.concat(
                        known.stream(), more.stream().filter(type::isInstance).map(type::cast))
                .toList();
    }
}
