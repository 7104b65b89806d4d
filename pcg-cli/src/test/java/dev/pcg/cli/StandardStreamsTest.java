package dev.pcg.cli;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.pcg.level.tunnel.Tunnels;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** A recipe on standard input, any format on standard output, places in a sequence, and missing folders. */
class StandardStreamsTest {
    private static final String GRID = "grid --width 4 --height 4 ";

    @TempDir
    Path folder;

    @Test
    void aRecipeOnStandardInputIsReadAsAFileIs() throws IOException {
        String recipe = "\uFEFF{\"generator\": \"tunnels\", // mine\r\n\"seed\": \"坑\", \"params\": {\"rooms\": 3},}";
        Files.writeString(folder.resolve("a.json"), recipe);
        for (String command : List.of(
                "tunnels --loops 0 --recipe %s",
                "inspect %s", "populate %s", "search tunnels --seeds 1..3 --show rooms --recipe %s")) {
            assertEquals(
                    Run.of(folder, command.formatted("~/a.json")).result(),
                    Run.fed(recipe, folder, command.formatted("-")).result());
        }
        Run wrong = Run.fed("{\n\"params\": {\"roms\": 3}}", folder, "tunnels --recipe -");
        assertEquals(2, wrong.status());
        assertTrue(wrong.err().startsWith("pcg: standard input, line 2, roms: "), wrong.err());
    }

    @ParameterizedTest
    @CsvSource({
        "grid --width 4 --height 4, json jsonl obj glb tmx txt svg png",
        "item, csv",
        "asteroid --resolution 4 --map-size 16, colour-cube.png height.png"
    })
    void whatIsPrintedIsTheFileAndAnArchiveHasTheRestToo(String command, String extensions) throws IOException {
        String start = command + " --seed 1";
        StringBuilder all = new StringBuilder(start + " --zip");
        for (String extension : extensions.split(" ", -1)) {
            String name = command.split(" ", 2)[0] + "." + extension;
            Run.of(folder, start + " -o ~/" + name).result();
            assertArrayEquals(
                    Files.readAllBytes(folder.resolve(name)),
                    Run.bytes(folder, start + " --format " + extension),
                    name);
            all.append(" --format ").append(extension);
        }
        Map<String, byte[]> archive = Containers.unzip(Run.bytes(folder, all.toString()));
        assertEquals(Run.filesIn(folder), List.copyOf(archive.keySet()));
        for (String name : archive.keySet()) {
            assertArrayEquals(Files.readAllBytes(folder.resolve(name)), archive.get(name), name);
        }
    }

    @Test
    void whatAStreamCannotHoldIsNamed() {
        assertEquals(
                "pcg: standard output holds one file, so grid.mtl is left out; --zip or -o grid.obj gives them all\n",
                Run.of(folder, GRID + "--seed 1 --format .OBJ").err().replace("\r", ""));
        assertEquals(
                "",
                Run.of(folder, GRID + "--seed 1 --format glb --target godot").err());
    }

    @Test
    void anArchiveOfABatchIsTheSameOnAnyNumberOfThreads() throws IOException {
        String command = GRID + "--seeds 1..2 --nth 0..1 --zip --format txt --threads ";
        byte[] archive = Run.bytes(folder, command + 1);
        assertArrayEquals(archive, Run.bytes(folder, command + 3));
        assertEquals(
                Set.of("grid-1-0.txt", "grid-1-1.txt", "grid-2-0.txt", "grid-2-1.txt"),
                Containers.unzip(archive).keySet());
    }

    @Test
    void aFileAndStandardOutputGoTogether() throws IOException {
        String printed = Run.of(folder, GRID + "--seed 1 -o ~/a.json -o -").result();
        assertEquals(Files.readString(folder.resolve("a.json")), printed);
    }

    @Test
    void aTerminalGetsNothingButText() {
        for (String flags : List.of("--format glb", "--format png", "--zip", "--format txt")) {
            Run run = Run.of(
                    Run.words(folder, GRID + flags), InputStream.nullInputStream(), new ByteArrayOutputStream(), true);
            assertEquals(flags.endsWith("txt") ? 0 : 2, run.status(), flags);
        }
    }

    @Test
    void nthIsTheLibrarysSequence() throws IOException {
        List<String> lines = Run.of(
                        folder, "tunnels --rooms 3 --seed run --nth 0..2 -o - -o ~/{seed}/{nth}.json -o ~/{seed}.jsonl")
                .result()
                .lines()
                .toList();
        assertEquals(List.of("run.jsonl", "run/0.json", "run/1.json", "run/2.json"), Run.filesIn(folder));
        assertEquals(lines, Files.readAllLines(folder.resolve("run.jsonl")));
        for (int place = 0; place < 3; place++) {
            String hash = Tunnels.recipe("run")
                    .with(Tunnels.ROOMS, 3)
                    .nth(place)
                    .generate()
                    .hash();
            assertTrue(lines.get(place).contains(hash));
        }
        String third = Files.readString(folder.resolve("run/2.json"));
        assertEquals(
                third, Run.of(folder, "tunnels --rooms 3 --seed run --nth 2").result());
        assertEquals(
                third, Run.of(folder, "tunnels --recipe ~/run/0.json --nth 2").result());
        assertEquals(third, Run.of(folder, "tunnels --recipe ~/run/2.json").result());
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "grid --width 4 --height 4 -o ~/a/b/x.obj",
                "grid --width 4 --height 4 --seeds 1..2 -o ~/a/b/x.jsonl",
                "search item --seeds 1..3 --plot ~/a/b/x.svg",
                "loot simulate --seeds 1..3 -o ~/a/b/x.csv",
                "loot convert space -o ~/a/b/x.json"
            })
    void missingFoldersAreMade(String command) {
        Run.of(folder, command).result();
        assertTrue(Files.isRegularFile(folder.resolve(command.substring(command.indexOf("a/b/")))));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "--format ojb|did you mean 'obj'",
                "--format obj -o ~/new/a.json|add -o - for both",
                "--format obj --format glb|add --zip",
                "--format glb --seeds 1..2|holds one result, not 2",
                "--format obj --target godot|is for GLB files",
                "--nth=-1|--nth: a sequence starts at 0",
                "--nth 3..1|--nth: the range 3..1 is reversed",
                "--seeds 0..9999999999 --nth 0..9999999999|split them",
                "--nth 0..1 -o ~/new/{seed}.json|put {nth} in the name",
                "--seeds 1..2 --nth 0..1 -o ~/new/{seed}.jsonl|put {nth} in the name",
                "--seeds 1..11 --nth 1..11 -o ~/new/{seed}{nth}.json|for seed 1 at place 11",
                "-o ~/new/a.json -o ~/file/b/a.json|file is not a folder"
            })
    void whatCannotWorkIsRefusedBeforeAnythingIsMade(String flags, String message) throws IOException {
        Files.writeString(folder.resolve("file"), "");
        Run run = Run.of(folder, GRID + flags);
        assertEquals(List.of(2, "", false), List.of(run.status(), run.out(), Files.exists(folder.resolve("new"))));
        assertTrue(run.err().contains(message), run.err());
    }
}
