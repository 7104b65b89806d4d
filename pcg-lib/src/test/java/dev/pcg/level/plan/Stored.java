package dev.pcg.level.plan;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.pcg.data.BadInputException;
import dev.pcg.data.DataNode;
import dev.pcg.data.DataWriter;
import dev.pcg.data.Names;
import dev.pcg.io.DataFiles;
import dev.pcg.io.JsonWriter;
import dev.pcg.level.LinkKind;
import dev.pcg.level.Room;
import java.io.ByteArrayInputStream;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import org.junit.jupiter.api.function.Executable;

/** Plans as text. */
public final class Stored {
    private Stored() {}

    /** Takes JSON with single quotes for double ones. */
    static DataNode node(String json) {
        return parse(json.replace('\'', '"'));
    }

    static DataNode parse(String json) {
        return DataFiles.readJson(new ByteArrayInputStream(json.getBytes(UTF_8)), "plan.json");
    }

    static String text(Consumer<DataWriter> value) {
        return new String(JsonWriter.bytes(JsonWriter.Layout.INDENTED, value), UTF_8);
    }

    public static String refusal(Executable attempt) {
        return String.valueOf(assertThrows(BadInputException.class, attempt).getMessage());
    }

    /** Such as {@code a>b b>c:red c>d:secret}. */
    public static String links(Plan plan) {
        return plan.links().stream()
                .map(link -> link.from() + ">" + link.to()
                        + (link.key() == null ? "" : ":" + link.key())
                        + (link.kind() == LinkKind.DOOR ? "" : ":" + Names.of(link.kind())))
                .collect(Collectors.joining(" "));
    }

    /** A builder with the rooms {@code in} and {@code out}. */
    static PlanBuilder ends() {
        return Plan.builder().room("in", Room.ENTRANCE).room("out", Room.EXIT);
    }
}
