package dev.pcg.level.theme;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.pcg.Seed;
import dev.pcg.io.DataFiles;
import dev.pcg.texture.TexturePattern;
import dev.pcg.texture.TextureRecipe;
import java.io.ByteArrayInputStream;
import org.junit.jupiter.api.Test;

class ThemeTest {
    static Theme read(String json) {
        return Theme.read(DataFiles.readJson(new ByteArrayInputStream(json.getBytes(UTF_8)), "my.json"));
    }

    @Test
    void everyBundledThemeFillsEverySlot() {
        for (Theme theme : Theme.bundled()) {
            Palette palette = theme.palette(Seed.of(1));
            assertEquals(Theme.SLOTS, theme.slots().subList(0, Theme.SLOTS.size()));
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
}
