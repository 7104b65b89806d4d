package dev.pcg.level.layout;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.pcg.data.BadInputException;
import dev.pcg.io.RecipeFile;
import dev.pcg.level.Connection;
import dev.pcg.level.KeyColour;
import dev.pcg.level.LinkKind;
import dev.pcg.level.Room;
import dev.pcg.level.Side;
import dev.pcg.level.check.LevelCheck;
import dev.pcg.level.dungeon.Dungeon;
import dev.pcg.level.dungeon.DungeonLevel;
import dev.pcg.level.dungeon.Dungeons;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Maps that were drawn from nothing, as text. */
class DrawnMapTest {
    private static final String KEEP = """
            #########   #####
            #@..#...#####...#
            #...+.r.+...R.>.#
            #...#...#####...#
            #########   #####
            """;

    @TempDir
    Path folder;

    @Test
    void roomsCorridorsAndLocksAreFoundFromTheTiles() throws IOException {
        DungeonLevel level = read(KEEP);
        Dungeons.check(level);
        assertEquals(
                List.of("entrance", "key", "exit"),
                level.rooms().stream().map(Room::role).toList());
        assertEquals(
                Arrays.asList(null, KeyColour.RED),
                level.connections().stream().map(Connection::key).toList());
        assertEquals(TileType.CORRIDOR, level.layout().at(10, 2));
        assertEquals(Side.WEST, level.layout().doorwayAt(12, 2).orElseThrow().facing());
    }

    @Test
    void itMakesNoDifferenceHowTheFileWasSaved() throws IOException {
        Layout clean = read(KEEP).layout();
        assertEquals(
                clean,
                read("\uFEFF" + KEEP.replace("\n", "  \r\n") + "\r\n\r\n").layout());
        assertEquals(clean, read(KEEP.replace(' ', '\u00A0').strip()).layout());
    }

    @Test
    void wallsAreAddedAndFloorMayMeetAtACorner() throws IOException {
        DungeonLevel level = read("@...\n.#..\n..#.\n...>");
        assertEquals(
                List.of("######", "#....#", "#.#..#", "#..#.#", "#....#", "######"),
                level.layout().rows());
        assertTrue(level.layout().hasPinch());
        assertEquals(List.of(), LevelCheck.of(level).faults());
    }

    @Test
    void aLegendAddsKindsKeysAndDoors() throws IOException {
        DungeonLevel level = read(KEEP.replace('r', 'k').replace('R', 'K').replace("#@..", "#@.$") + """
                {"legend": {"$": {"kind": "merchant", "properties": {"price": 3}},
                            "k": {"kind": "key", "key": "skull"},
                            "K": {"door": "one-way", "front": "west", "key": "skull"}},
                 "rooms": [{"name": "crypt", "at": [6, 1], "safe": true}]}
                """);
        Dungeons.check(level);
        assertEquals(
                Optional.of(3.0), level.spawns("merchant").get(0).properties().number("price"));
        assertEquals("skull", level.connections().get(1).namedKey().name());
        assertEquals(LinkKind.ONE_WAY, level.connections().get(1).kind());
        assertTrue(level.rooms().get(level.layout().room("crypt").id()).safe());
    }

    @Test
    void aFaultNamesItsCauseLineAndColumn() {
        assertFault("line 3: column 13: the 'red' lock has no key", KEEP.replace('r', '.'));
        assertFault("line 3: column 7: the 'red' key opens no lock", KEEP.replace('R', '+'));
        assertFault(
                "line 3: column 13: the room 'room-2' cannot be reached",
                KEEP.replace('r', '.').replace(".>", "r>"));
        assertFault("no way leads from the entrance", KEEP.replace("#...+", "#...#"));
        assertFault("line 3: column 5: a door needs floor on two opposite sides", KEEP.replace("+.r", "+#r"));
        assertFault("line 2: column 3: '?' is not in the legend", KEEP.replace("@.", "@?"));
        assertFault("line 2: column 3: there is a second player", KEEP.replace("@.", "@@"));
        assertFault("the map has no exit", KEEP.replace('>', '.'));
        assertFault("the map is empty", "\n\n");
        assertFault("line 7", KEEP + "\n{\"legend\": {\"xy\": \"altar\"}}");
        assertFault("one can walk round the 'red' lock", "@r#..\n..R.>\n..#..\n.....");
        assertFault(
                "column 8: a player who passes this one-way door without the 'red' key can never reach the exit",
                "@..#...#...#...\n...+.r.~...R.>.\n{\"legend\": {\"~\": {\"door\": \"one-way\", \"front\": \"west\"}}}");
    }

    private void assertFault(String expected, String text) {
        String message = assertThrows(BadInputException.class, () -> read(text)).getMessage();
        assertTrue(message.contains(expected), message);
    }

    private DungeonLevel read(String text) throws IOException {
        Path file = Files.writeString(folder.resolve("map.txt"), text, UTF_8);
        return RecipeFile.withText(Dungeon.recipe(1), Dungeon.MAP, file.toString())
                .generate();
    }
}
