package dev.pcg.level.theme;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.networknt.schema.InputFormat;
import com.networknt.schema.Schema;
import com.networknt.schema.SchemaRegistry;
import com.networknt.schema.SpecificationVersion;
import dev.pcg.Seed;
import dev.pcg.data.BadInputException;
import dev.pcg.data.DataWriter;
import dev.pcg.io.DataFiles;
import dev.pcg.io.JsonWriter;
import dev.pcg.texture.TexturePattern;
import dev.pcg.texture.TextureRecipe;
import java.io.ByteArrayInputStream;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ThemeTest {
    static Theme read(String json) {
        return Theme.read(DataFiles.readJson(
                new ByteArrayInputStream(json.replace('\'', '"').getBytes(UTF_8)), "my.json"));
    }

    @Test
    void everyBundledThemeFillsEverySlot() {
        for (Theme theme : Theme.bundled()) {
            Palette palette = theme.palette(Seed.of(1));
            assertTrue(theme.slots().containsAll(Theme.SLOTS));
            for (String slot : theme.slots()) {
                assertSame(palette.material(slot), palette.material(slot));
                assertTrue(palette.repeat(slot) > 0);
            }
        }
    }

    @Test
    void aFieldChangesTheInheritedMaterialAndAPatternReplacesIt() {
        Theme theme = read("""
                {"extends": "station", "materials": {"wall": {"colour": "#102030"}, "lamp": {"pattern": "brick"}}}""");
        TextureRecipe wall = theme.recipe("wall").orElseThrow();
        assertEquals(TexturePattern.PANELS, wall.pattern());
        assertEquals(0x102030, wall.get(TextureRecipe.COLOUR));
        assertEquals(0, theme.recipe("lamp").orElseThrow().get(TextureRecipe.EMISSION));
    }

    @Test
    void slotsShareAMaterialUntilOneIsChanged() {
        Palette shared = read("{'materials': {'wall': {'colour': 'red'}, 'roof': 'ceiling'}}")
                .palette(Seed.of(1));
        assertSame(shared.material("wall"), shared.material("roof"));
        Theme parted = read("{'materials': {'ceiling': {'wear': 1}}}");
        assertEquals(
                TexturePattern.ASHLAR, parted.recipe("ceiling").orElseThrow().pattern());
        assertEquals(0.5, parted.recipe("wall").orElseThrow().get(TextureRecipe.WEAR));
    }

    @Test
    void whatIsWrittenReadsBackAndFitsTheSchema() {
        Schema schema = SchemaRegistry.withDefaultDialect(SpecificationVersion.DRAFT_2020_12)
                .getSchema(text(Theme::writeSchema));
        for (Theme theme : Theme.bundled()) {
            String whole = text(theme::write);
            assertEquals(whole, text(read(whole)::write));
            assertEquals(read(whole), read(whole));
            assertNotEquals(theme, read(whole), "only a bundled theme is saved by its name");
            assertEquals(List.of(), schema.validate(whole, InputFormat.JSON));
            assertFalse(schema.validate(whole.replace("metalness", "metal"), InputFormat.JSON)
                    .isEmpty());
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            'extends': 'cript' | extends: unknown theme 'cript'; did you mean 'crypt'?
            'extends': 'other.json' | extends: unknown theme 'other.json'; choose from plain, station
            'material': {} | material: unknown key 'material'; did you mean 'materials'?
            'materials': [] | materials: expected an object
            'format': 2 | format: this release reads formats up to 1
            'name': ' ' | name: a theme's name is
            'materials': {'a b': 'wall'} | a b: a slot's name is
            'materials': {'wal': {'wear': 1}} | wal: unknown slot 'wal'; did you mean 'wall'? A new one needs a 'pattern'
            'materials': {'walls': {'pattern': 'brick'}} | walls: unknown slot 'walls'; did you mean 'wall'?
            'materials': {'ribs': 'trim'} | ribs: unknown slot 'ribs'; did you mean 'rib'?
            'materials': {'wall': 'rok'} | wall: unknown slot 'rok'; did you mean 'rock'?
            'materials': {'wall': 'brick'} | wall: unknown slot 'brick'; a pattern is written as {"pattern": "brick"}
            'materials': {'wall': 'wall'} | wall: these slots name each other in a circle
            'materials': {'wall': 3} | wall: expected an object
            'materials': {'wall': {'color': 'red'}} | color: unknown key 'color'; did you mean 'colour'?
            'materials': {'wall': {'pattern': 'bricks'}} | pattern: unknown value 'bricks'; did you mean 'brick'?
            'materials': {'wall': {'pixels': 300}} | pixels: expected a power of two from 16 to 2048
            'materials': {'wall': {'wear': 50}} | wear: expected a number from 0 to 1
            'built': {'sparkle': 1} | sparkle: unknown key
            'rock': 'lava' | rock: expected an object
            """)
    void aFaultNamesItsFileAndLine(String field, String message) {
        String found = refusal("{\n" + field + "}");
        assertTrue(found.startsWith("my.json, line 2, " + message), found);
    }

    @Test
    void aThemeCannotAskForBoundlessMemory() {
        assertTrue(refusal(withSlots(60, "'wall'")).contains("at most 64 materials"));
        assertTrue(refusal(withSlots(4, "{'pattern': 'rock', 'pixels': 2048}")).contains("the most is 16777216"));
    }

    private static String withSlots(int count, String material) {
        return IntStream.range(0, count)
                .mapToObj(slot -> "'s" + slot + "': " + material)
                .collect(Collectors.joining(", ", "{'materials': {", "}}"));
    }

    private static String refusal(String json) {
        return assertThrows(BadInputException.class, () -> read(json)).getMessage();
    }

    private static String text(Consumer<DataWriter> value) {
        return new String(JsonWriter.bytes(JsonWriter.Layout.INDENTED, value), UTF_8).replace("'", "");
    }
}
