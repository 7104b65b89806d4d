package dev.pcg.level.plan;

import static dev.pcg.level.plan.Stored.refusal;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TemplateTest {
    @Test
    void wallsAreAddedAndMarginsCutAndMarkersMoveAlong() {
        Template template = Template.of("ell", List.of("", "", "$.", "....+   ", "  "), Map.of('$', "merchant"));
        assertEquals(List.of("####  ", "#..###", "#....+", "######"), template.rows());
        assertEquals(List.of(TileMarker.of("merchant", 1, 1)), template.markers());
        assertEquals(template, template.withWeight(1));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            #####/#.#.#/##### | 3, rows: in the template 'a', row 2, column 4: this floor is cut off
            ###/#.#/##. | 4, rows: in the template 'a', row 3, column 3: this floor is cut off
            #####/#...#/#.+.#/#...#/##### | 4, rows: in the template 'a', row 3, column 3: a + needs floor on one side
            +##/#.#/### | 2, rows: in the template 'a', row 1, column 1: a + needs
            ####/#.+#/#### | 3, rows: in the template 'a', row 2, column 3: a + needs
            ...../..+../.. ../..... | 3, rows: in the template 'a', row 2, column 3: a + needs
            ###/#B#/### | 3, rows: in the template 'a', row 2, column 2: the legend does not say what 'B' stands for
            ###/\\t.#/### | 3, rows: in the template 'a', row 2, column 1: a tab
            ###/# #/### | 1, rows: in the template 'a', there is no floor
            """)
    void aFaultNamesItsLineAndColumn(String rows, String expected) {
        String json = "{'templates': [{'id': 'a', 'rows': [\n'" + rows.replace("/", "',\n'") + "']}]}";
        String message = refusal(() -> new TemplatesType().load(Stored.node(json)));
        assertTrue(message.startsWith("plan.json, line " + expected), message);
    }

    @Test
    void theSizeIsLimited() {
        assertEquals(128, Template.of("a", List.of(".".repeat(126))).width());
        assertTrue(refusal(() -> Template.of("a", List.of(".".repeat(127)))).contains("128 tiles each way"));
    }

    @Test
    void anySignAndAnyNumberOfKindsReadBack() {
        TemplatesType type = new TemplatesType();
        List<Template> signs = type.load(
                Stored.node(
                        "{'templates': [{'id': 'a', 'rows': ['\uD83D\uDD25e\u0301.'], 'legend': {'\uD83D\uDD25': '.fire', '\u00E9': '\u00E9lan'}}]}"));
        assertEquals(
                List.of(TileMarker.of(".fire", 1, 1), TileMarker.of("\u00E9lan", 2, 1)),
                signs.get(0).markers());
        Template crowded = Template.of("b", List.of(".".repeat(100)))
                .withMarkers(IntStream.rangeClosed(1, 100)
                        .mapToObj(x -> TileMarker.of("kind" + x, x, 1))
                        .toList());
        List<Template> both = List.of(signs.get(0), crowded);
        assertEquals(both, type.load(Stored.parse(Stored.text(out -> type.write(both, out)))));
    }
}
