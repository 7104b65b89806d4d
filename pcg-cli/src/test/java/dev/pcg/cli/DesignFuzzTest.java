package dev.pcg.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.pcg.Seed;
import dev.pcg.fuzz.Mutator;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Damages what designers make in other programs, and takes it on as far as a file. The time limit only stops a hang. */
@Timeout(value = 30, unit = TimeUnit.MINUTES, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class DesignFuzzTest {
    /** Each round that is not refused builds a level. */
    private static final int ROUNDS = FuzzFindings.ROUNDS / 10;

    private static final String SMALL = "dungeon --seed 1 --rooms 3 --loops 0 --keys 0 --theme plain ";

    @TempDir
    Path folder;

    @RegisterExtension
    final FuzzFindings findings = new FuzzFindings(false);

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "plans|barracks.json|dungeon --seed 1 --plan ~/barracks.json -o ~/out.txt",
                "plans|rooms/guardroom.txt|dungeon --seed 1 --plan ~/barracks.json -o ~/out.txt",
                "plans|library.json|" + SMALL + "--templates ~/library.json -o ~/out.txt",
                "tiled|plan.json|cave --seed 1 --plan ~/plan.json -o ~/out.jsonl",
                "maps|cellar.txt|dungeon --seed 1 --theme plain --map ~/cellar.txt -o ~/out.json -o ~/out.obj",
                "tiled|shrine.tmx|dungeon --seed 1 --plan ~/plan.json --tsx ~/cave.tsx -o ~/out.tmx",
                "tiled|cave.tsx|dungeon --seed 1 --plan ~/plan.json --tsx ~/cave.tsx -o ~/out.tmx",
                "kits/keep|kit.json|" + SMALL + "--kit ~/kit.json -o ~/out.glb"
            })
    void samples(String samples, String name, String command) throws IOException {
        Samples.copy(samples, folder);
        findings.damage(
                folder,
                name,
                command,
                ROUNDS,
                switch (name.substring(name.lastIndexOf('.'))) {
                    case ".txt" -> Mutator::mutateDrawing;
                    case ".tmx", ".tsx" -> Mutator::mutateXml;
                    default -> Mutator::mutate;
                });
    }

    @ParameterizedTest
    @CsvSource({"dungeon, --floors 2", "cave, --chamber-size 10 --voxel 1"})
    void anArrangement(String generator, String flags) throws IOException {
        String command = generator + " --seed 1 --plan entrance,boss,exit --theme plain " + flags;
        Run.of(folder, command + " -o ~/in.arrangement.json").result();
        findings.damage(
                folder,
                "in.arrangement.json",
                command + " --arrangement ~/in.arrangement.json --locked boss -o ~/out.json",
                ROUNDS,
                Mutator::mutate);
    }

    @Test
    void aThemeThatIsBuiltWith() throws IOException {
        Files.copy(FrozenFilesTest.FROZEN.resolve("theme.json"), folder.resolve("theme.json"));
        findings.damage(
                folder,
                "theme.json",
                "grid --preset classic --seed 1 --width 3 --height 3 --theme ~/theme.json -o ~/out.glb",
                ROUNDS,
                Mutator::mutate);
    }

    @Test
    void aWholeLevelFromTiled() throws IOException {
        Run.of(folder, "dungeon --seed 1 --rooms 6 --floors 2 --keys 1 -o ~/level.tmx")
                .result();
        findings.damage(
                folder, "level.tmx", "dungeon --seed 1 --map ~/level.tmx -o ~/out.txt", ROUNDS, Mutator::mutateXml);
    }

    @ParameterizedTest
    @ValueSource(strings = {"wall.glb", "stairs.glb", "door.glb"})
    void thePiecesOfAKit(String piece) throws IOException {
        Samples.copy("kits/keep", folder);
        findings.damage(
                folder,
                piece,
                piece.equals("stairs.glb") ? "kit ~" : SMALL + "--kit ~/kit.json --target godot -o ~/out.glb",
                ROUNDS,
                (glb, seed) -> seed % 3 == 0
                        ? Mutator.mutateBinary(glb, seed)
                        : Containers.withJsonOfGlb(glb, json -> Mutator.mutate(json, seed)));
    }

    @ParameterizedTest
    @ValueSource(strings = {"bases", "behaviours", "names", "rarities", "settings", "stats", "uniques"})
    @Tag("slow")
    void theOtherSheetsOfATable(String sheet) throws IOException {
        Samples.copyFolder(FrozenFilesTest.FROZEN.resolve("loot-sheets"), folder);
        findings.damage(
                folder, sheet + ".csv", "item --table ~ --seeds 1..5 --level 20 --format csv", ROUNDS, Mutator::mutate);
    }

    @Test
    void aWorkbook() throws IOException {
        Path workbook = Files.copy(FrozenFilesTest.FROZEN.resolve("libreoffice.xlsx"), folder.resolve("table.xlsx"));
        List<String> parts = Containers.unzip(Files.readAllBytes(workbook)).keySet().stream()
                .filter(name -> !name.startsWith("docProps"))
                .toList();
        findings.damage(
                folder,
                "table.xlsx",
                "loot lint --table ~/table.xlsx --json",
                4 * ROUNDS,
                (zip, seed) -> seed % 5 == 0
                        ? Mutator.mutateBinary(zip, seed)
                        : Containers.withPartOfZip(
                                zip, Seed.of(seed).rng().pick(parts), xml -> Mutator.mutateXml(xml, seed)));
    }

    @Test
    void theLinesOfAStream() {
        byte[] line =
                "{\"generator\": \"item\", \"seed\": 1, \"nth\": 2, \"params\": {\"level\": 3}, \"files\": [\"a/{seed}.csv\"]}"
                        .getBytes(UTF_8);
        for (int seed = 0; seed < 4 * ROUNDS; seed++) {
            Run run = Run.fed(new String(Mutator.mutate(line, seed), UTF_8), folder, "stream");
            // An error may quote a number that is none.
            findings.judge("line " + seed, new Run(run.status(), "", run.err()));
        }
    }
}
