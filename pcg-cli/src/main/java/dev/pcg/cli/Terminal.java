package dev.pcg.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.pcg.data.DataWriter;
import dev.pcg.data.Names;
import dev.pcg.io.JsonWriter;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;

/**
 * Where a command's results and messages go.
 *
 * @param out takes results, and throws when a pipe is closed
 * @param interrupted set when the user presses Ctrl-C
 */
record Terminal(
        OutputStream out, PrintStream err, boolean outIsScreen, boolean errIsScreen, AtomicBoolean interrupted) {
    void print(String text) throws IOException {
        out.write(text.getBytes(UTF_8));
    }

    void say(String message) {
        err.println("pcg: " + Names.printable(message));
    }

    void printJson(Consumer<DataWriter> value) {
        JsonWriter.write(out, JsonWriter.Layout.INDENTED, value);
    }

    boolean showsColour() {
        return outIsScreen && System.getenv().getOrDefault("NO_COLOR", "").isEmpty();
    }
}
