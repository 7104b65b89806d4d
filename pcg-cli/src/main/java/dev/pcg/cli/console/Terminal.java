package dev.pcg.cli.console;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.pcg.data.DataWriter;
import dev.pcg.data.Names;
import dev.pcg.io.JsonWriter;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.util.Map;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;

/**
 * Where a command's input comes from, and where its results and messages go.
 *
 * @param out takes results, and throws when a pipe is closed
 * @param interrupted set when the user presses Ctrl-C
 */
public record Terminal(
        InputStream in,
        OutputStream out,
        PrintStream err,
        boolean outIsScreen,
        boolean errIsScreen,
        AtomicBoolean interrupted) {
    public static final boolean IS_WINDOWS = System.getProperty("os.name", "").startsWith("Windows");

    public static Terminal ofThisProcess(InputStream in) {
        // The launcher says which streams are terminals, as Java can only tell for input and output together.
        String terminals = System.getProperty("pcg.terminals", "");
        boolean outIsScreen = terminals.contains("1");
        boolean errIsScreen = terminals.contains("2");
        OutputStream out = new StandardOutput();
        return IS_WINDOWS
                ? WindowsConsole.ofThisProcess()
                        .terminal(in, out, new FileOutputStream(FileDescriptor.err), outIsScreen, errIsScreen)
                : new Terminal(in, out, System.err, outIsScreen, errIsScreen, new AtomicBoolean());
    }

    public void print(String text) throws IOException {
        out.write(text.getBytes(UTF_8));
    }

    public void say(String message) {
        err.println("pcg: " + Names.printable(message));
    }

    public void printJson(Consumer<DataWriter> value) {
        JsonWriter.write(out, JsonWriter.Layout.INDENTED, value);
    }

    public boolean showsColour() {
        return outIsScreen && takesColour(System.getenv(), IS_WINDOWS);
    }

    public static boolean takesColour(Map<String, String> environment, boolean isWindows) {
        return environment.getOrDefault("NO_COLOR", "").isEmpty()
                && !"dumb".equals(environment.get("TERM"))
                && (!isWindows || WindowsConsole.takesColour(environment));
    }
}
