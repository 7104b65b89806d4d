package dev.pcg.io.tiled;

import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.pcg.Recipes;
import dev.pcg.data.BadInputException;
import dev.pcg.io.level.PlanFiles;
import dev.pcg.level.dungeon.Dungeon;
import dev.pcg.level.tiles.WangChoice;
import dev.pcg.random.Rng;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Whatever an attribute or element of a Tiled file is changed to, it is read or refused as bad input. */
class DamagedFilesTest {
    private static final int TRIES = Math.min(4000, 2 * Recipes.SWEEP_SEEDS);
    private static final Pattern PART =
            Pattern.compile("(?<==\")[^\"]*|(?<==')[^']*|<\\w[^<>]*/>| \\w+=\"[^\"]*\"|\\d+,");
    private static final List<String> VALUES = List.of(
            "",
            "",
            "",
            "0",
            "-1",
            "1",
            "3",
            "0.5",
            "-3",
            "999999999",
            "-999999999",
            "4294967295",
            "1e99",
            "NaN",
            "x",
            "door",
            "room",
            "key",
            "unset",
            "17,");

    @TempDir
    Path folder;

    @Test
    void aPictureGivenForItsTilesetIsCalledThat() {
        BadInputException fault =
                assertThrows(BadInputException.class, () -> TiledTilesets.read(Path.of("../samples/tiled/cave.png")));
        assertTrue(fault.getMessage().contains("is a picture"), fault.getMessage());
    }

    @Test
    void eachIsReadOrRefused() throws IOException {
        Path tsx = TestTileset.corners(".#")
                .turnable()
                .with("<tile id='6' type='urn' probability='2'/>")
                .write(folder.resolve("t.tsx"));
        Path room = Files.writeString(folder.resolve("room.tmx"), """
                <map width="3" height="2" tilewidth="6" tileheight="6" infinite="1"><tileset firstgid="1" source="t.tsx"/>
                <group name="g" offsetx="0" opacity="1"><layer name="floor" offsety="0"><data encoding="csv">
                <chunk x="0" y="0" width="3" height="2">7,7,7,7,7,7</chunk></data></layer></group>
                <objectgroup name="things" offsetx="0"><object id="1" gid="7" x="6" y="6" width="6" height="6" rotation="0"/>
                <object id="2" type="" x="1" y="1" width="6" height="6" rotation="30"><polygon points="0,0 6,0 3,3"/>
                <properties><property name="facing" type="object" value="1"/></properties></object></objectgroup></map>""");
        Path plan = Files.writeString(folder.resolve("plan.json"), """
                {"rooms": [{"id": "a", "role": "entrance", "templates": ["t"]}, {"id": "b", "role": "exit", "safe": true}],
                 "links": [{"from": "a", "to": "b"}], "templates": [{"id": "t", "file": "room.tmx"}]}""");
        Path map = folder.resolve("a.tmx");
        Runnable export = () -> TmxFormat.of(tsx, WangChoice.AUTOMATIC)
                .write(
                        Dungeon.recipe(1)
                                .with(Dungeon.PLAN, PlanFiles.readPlan(plan))
                                .generate(),
                        map);
        damage(tsx, export);
        damage(room, export);
        export.run();
        damage(map, () -> TiledMaps.read(map));
    }

    private static void damage(Path file, Runnable use) throws IOException {
        use.run();
        String whole = Files.readString(file);
        List<int[]> parts = new ArrayList<>();
        for (Matcher part = PART.matcher(whole);
                part.find(parts.isEmpty() ? 0 : parts.get(parts.size() - 1)[0] + 1); ) {
            parts.add(new int[] {part.start(), part.end()});
        }
        Rng rng = new Rng(1);
        int refused = 0;
        for (int i = 0; i < TRIES; i++) {
            int[] part = rng.pick(parts);
            String text = whole.substring(0, part[0]) + rng.pick(VALUES) + whole.substring(part[1]);
            Files.writeString(file, text);
            try {
                use.run();
            } catch (BadInputException expected) {
                refused++;
            } catch (RuntimeException crash) {
                throw new AssertionError(text, crash);
            }
        }
        assertTrue(refused > 0 && refused < TRIES, "refused " + refused);
        Files.writeString(file, whole);
    }
}
