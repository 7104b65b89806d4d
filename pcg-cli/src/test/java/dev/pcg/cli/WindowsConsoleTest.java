package dev.pcg.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.pcg.cli.console.Terminal;
import dev.pcg.cli.console.WindowsConsole;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The properties are those that the JDK's source sets on Windows. */
class WindowsConsoleTest {
    private static final String TEXT = "\u00E9\u5751\uD83D\uDE80";

    private final ByteArrayOutputStream out = new ByteArrayOutputStream();
    private final ByteArrayOutputStream err = new ByteArrayOutputStream();

    @ParameterizedTest
    @CsvSource({
        "sun.stdout.encoding=cp437 sun.stderr.encoding=cp437, true, true, true",
        "sun.stderr.encoding=ms932, false, false, true",
        "native.encoding=Cp1252, false, false, false",
        "stdout.encoding=cp850 stderr.encoding=Cp1252, true, true, false",
        "stdout.encoding=MS932 stderr.encoding=ms932, false, false, true",
        "stdout.encoding=UTF-8 stderr.encoding=UTF-8, true, true, true",
        "stdout.encoding=UTF-8 stderr.encoding=UTF-8, false, false, false"
    })
    void aConsoleIsToldFromAFile(String properties, boolean interactive, boolean outIsScreen, boolean errIsScreen) {
        Terminal terminal = terminal(properties, interactive);
        assertEquals(List.of(outIsScreen, errIsScreen), List.of(terminal.outIsScreen(), terminal.errIsScreen()));
    }

    @Test
    void aFileGetsUtf8AndAConsoleItsCodePage() throws IOException {
        Terminal terminal = terminal("stdout.encoding=Cp1252 stderr.encoding=cp437", false);
        terminal.print(TEXT);
        terminal.say(TEXT);
        assertEquals(TEXT, out.toString(UTF_8));
        assertEquals("pcg: \u00E9\\u5751\\ud83d\\ude80", err.toString("cp437").strip());
    }

    @Test
    void aLetterMayArriveAByteAtATime() throws IOException {
        Terminal terminal = terminal("stdout.encoding=ms932", true);
        for (byte each : TEXT.getBytes(UTF_8)) {
            terminal.out().write(each);
        }
        assertEquals("\\u00e9\u5751\\ud83d\\ude80", out.toString("ms932"));
    }

    @ParameterizedTest
    @CsvSource({"cp437", "cp866", "ms932", "cp1250"})
    void cardsAndBarsNeedNoEscapes(String page) {
        Pcg pcg = new Pcg(terminal("stdout.encoding=" + page, true));
        assertEquals(0, pcg.run(List.of("item", "--seed", "1", "--card")));
        assertEquals(0, pcg.run(List.of("search", "item", "--seeds", "1..9", "--spread")));
        String shown = out.toString(Charset.forName(page));
        assertTrue(shown.matches("(?s).*[-\u2500]{40}.*[#\u2588]{40}.*"), shown);
        assertFalse(shown.contains("\\u") || shown.contains("?"), shown);
    }

    @Test
    void colourNeedsATerminalThatObeysEscapes() {
        assertFalse(Terminal.takesColour(Map.of(), true));
        assertTrue(Terminal.takesColour(Map.of("WT_SESSION", "1"), true));
        assertFalse(Terminal.takesColour(Map.of("WT_SESSION", "1", "NO_COLOR", "1"), true));
        assertTrue(Terminal.takesColour(Map.of(), false));
        assertFalse(Terminal.takesColour(Map.of("TERM", "dumb"), false));
    }

    private Terminal terminal(String properties, boolean interactive) {
        Properties system = new Properties();
        for (String property : properties.split(" ", -1)) {
            String[] parts = property.split("=", 2);
            system.setProperty(parts[0], parts[1]);
        }
        return new WindowsConsole(system, interactive).terminal(InputStream.nullInputStream(), out, err, false, false);
    }
}
