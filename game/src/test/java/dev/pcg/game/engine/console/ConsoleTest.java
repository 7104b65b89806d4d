package dev.pcg.game.engine.console;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.pcg.game.engine.variable.Switch;
import dev.pcg.game.engine.variable.Variable;
import dev.pcg.game.engine.variable.Variables;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class ConsoleTest {
    private final Variables variables = new Variables();
    private final Variable<Switch> wireframe = variables.flag("wireframe", Switch.OFF, "");
    private final Variable<Double> width = variables.number("width", 0, 2, 1, "");
    private final Console console = new Console();

    @BeforeEach
    void declare() {
        variables.all().forEach(console::add);
    }

    @Test
    void setsTypedValuesAndExplainsSlips() {
        console.run("  wireframe   on ");
        console.run("width 1.5");
        assertEquals("width is 1.5", lastAfter("width"));
        assertTrue(lastAfter("width 7").contains("from 0 to 2"));
        assertTrue(lastAfter("wirefrane off").contains("wireframe"));
        assertTrue(wireframe.isOn());
        assertEquals(1.5, width.get());
    }

    @Test
    void completesWordsAndValues() {
        assertEquals(
                List.of("wi", "wireframe ", "wireframe o", "wireframe off", "x"),
                Stream.of("w", "wir", "wireframe ", "wireframe of", "x")
                        .map(console::complete)
                        .toList());
    }

    @Test
    void recallsEarlierLines() {
        List.of("help", "width", "help").forEach(console::run);
        assertEquals(
                List.of("help", "width", "width", "help", ""),
                Stream.of(-1, -1, -1, 1, 1).map(console::recall).toList());
    }

    private String lastAfter(String line) {
        console.run(line);
        return console.log().get(console.log().size() - 1);
    }
}
