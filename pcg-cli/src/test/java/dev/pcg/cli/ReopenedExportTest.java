package dev.pcg.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** An export that is read again finds its table, and nothing in or beside it is ignored without a word. */
class ReopenedExportTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "\"room\": 0|\"room\": 0.5",
                "\"kind\": \"player\"|\"kind\": \"enemy\"",
                "\"spawns\": [|\"spawns\": [{},",
                "\"clearance\"|\"note\": null, \"clearance\"",
                "\"cells\": [|\"cells\": [0,"
            })
    void anEditToTheContentIsRemarkedOn(String from, String to) throws IOException {
        run("grid --seed 1 --width 6 --height 6 -o ~/a.json").result();
        edit("a.json", text -> text.replace(from, to));
        for (String command : List.of("grid --recipe ~/a.json", "inspect ~/a.json", "populate ~/a.json")) {
            Run run = run(command);
            assertTrue(
                    run.status() == 0 && run.err().contains("a.json was edited; those edits are ignored"), run.err());
        }
        edit("a.json", text -> text.replace("\"hash\": \"", "\"hash\": \"0"));
        assertTrue(run("grid --recipe ~/a.json").err().contains("is not what its recipe gives"));
    }

    @Test
    void anotherLayoutOrderOrSpellingIsNoEdit() throws IOException {
        String export = run("tunnels --seed 1 --rooms 3 --loops 0").result();
        Files.writeString(folder.resolve("a.json"), export);
        edit("a.json", text -> text.replaceAll("(\"clearance\": [^,]*),\\s*(\"cellSize\": [^,]*),", "$2, $1,"));
        edit("a.json", text -> text.replaceAll("(\"room\": [0-9]+)", "$1.0"));
        edit("a.json", text -> text.replace(", ", ",\r\n\t"));
        Run again = run("tunnels --recipe ~/a.json");
        assertEquals(List.of(export, ""), List.of(again.result(), again.err()));
    }

    @Test
    void aPresetThatCanChangeNothingIsRefused() throws IOException {
        run("tunnels --seed 1 --preset flat --rooms 4 -o ~/a.json").result();
        Run other = run("tunnels --recipe ~/a.json --preset warren");
        assertTrue(other.status() == 2 && other.err().contains("a.json sets every parameter"), other.err());
        assertEquals(
                Files.readString(folder.resolve("a.json")),
                run("tunnels --recipe ~/a.json --preset flat --rooms 4").result());
        edit("a.json", text -> text.replace("\"params\"", "\"preset\": \"warren\", \"params\""));
        assertTrue(run("tunnels --recipe ~/a.json").err().contains("a.json is ignored, as the recipe sets every"));
    }

    @Test
    void anItemNamesItsTableFromItsOwnFolder() throws IOException {
        Files.createDirectories(folder.resolve("game/out"));
        Files.copy(Path.of("../samples/loot/starter.json"), folder.resolve("game/loot.json"));
        String table = "item --table ~/game/loot.json ";
        run(table + "--seed 1 -o ~/game/out/a.json -o ~/game/out/a.jsonl").result();
        run(table + "--seeds 1..2 -o ~/game/out/all.jsonl").result();
        for (String name : List.of("a.json", "a.jsonl", "all.jsonl")) {
            assertTrue(Files.readString(folder.resolve("game/out/" + name)).contains("\"../loot.json\""), name);
        }
        assertFalse(run(table + "--seed 1").result().matches("(?s).*\"source\": \"(/|.:).*"));
        Files.move(folder.resolve("game"), folder.resolve("moved"));
        Run again = run("item --recipe ~/moved/out/a.json -o ~/b.json");
        assertEquals(List.of(0, ""), List.of(again.status(), again.err()));
        assertEquals(
                Files.readString(folder.resolve("moved/out/a.json")).replace("../loot.json", "moved/loot.json"),
                Files.readString(folder.resolve("b.json")));
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void evenThroughALinkOrWithTheNameOfABundledOne() throws IOException {
        Files.createSymbolicLink(folder.resolve("out"), Files.createDirectories(folder.resolve("far/away")));
        Files.copy(Path.of("../samples/loot/starter.json"), folder.resolve("space"));
        run("item --table ~/space --seed 1 -o ~/a.json -o ~/out/a.json").result();
        assertTrue(Files.readString(folder.resolve("a.json")).contains("\"./space\""));
        assertTrue(Files.readString(folder.resolve("out/a.json")).contains("\"../../space\""));
    }

    /** The first release named a table from the working folder. */
    @Test
    void anEarlyItemFindsItsTableInAFolderAbove() throws IOException {
        Files.copy(FrozenFilesTest.FROZEN.resolve("loot-table.json"), folder.resolve("loot-table.json"));
        Path out = Files.createDirectories(folder.resolve("out/items"));
        Files.copy(FrozenFilesTest.FROZEN.resolve("item.json"), out.resolve("item.json"));
        Files.writeString(folder.resolve("out/loot-table.json"), "another file of that name");
        Run run = run("item --recipe ~/out/items/item.json");
        assertEquals(List.of(0, ""), List.of(run.status(), run.err()));
    }

    @Test
    void anEarlyItemFromAFinerTableSaysThatItWasRepaired() throws IOException {
        Files.writeString(folder.resolve("a.json"), """
                {"generator": "item", "revision": 1, "seed": "1", "params": {"table":
                  {"rarities": [{"id": "plain"}], "bases": [{"id": "b", "name": "B", "type": "t", "stats": {"dodge": 0.004}}]}}}
                """);
        Run run = run("item --recipe ~/a.json --card -o ~/a.csv");
        assertTrue(run.result().contains("Dodge: 0.004") && run.err().contains("repaired in revision 2"), run.err());
        assertTrue(Files.readString(folder.resolve("a.csv")).endsWith(",0.004,0.004\r\n"));
    }

    private void edit(String name, UnaryOperator<String> change) throws IOException {
        String text = Files.readString(folder.resolve(name));
        assertNotEquals(text, change.apply(text));
        Files.writeString(folder.resolve(name), change.apply(text));
    }

    private Run run(String line) {
        return Run.of(folder, line);
    }
}
