package dev.pcg.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.pcg.Seed;
import dev.pcg.batch.SeedRange;
import dev.pcg.cli.report.Cards;
import dev.pcg.data.BadInputException;
import dev.pcg.fuzz.Mutator;
import dev.pcg.io.DataFiles;
import dev.pcg.io.JsonWriter;
import dev.pcg.item.Item;
import dev.pcg.random.Rng;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.TimeUnit;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Whatever is read, the end is a result or a message about the input. The time limit only stops a hang. */
@Timeout(value = 30, unit = TimeUnit.MINUTES, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class FuzzTest {
    private static final int ROUNDS = FuzzFindings.ROUNDS;

    @TempDir
    Path folder;

    @RegisterExtension
    final FuzzFindings findings = new FuzzFindings(true);

    @BeforeEach
    void copyTheSamples() throws IOException {
        Samples.copyFolder(FrozenFilesTest.FROZEN, folder);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "recipe.json|grid --recipe ~/recipe.json",
                "line.jsonl|inspect ~/line.jsonl",
                "mask.txt|grid --seed 1 --mask ~/mask.txt",
                "tile-set.json|grid --seed 1 --width 8 --height 6 --layers 2 --tile-set ~/tile-set.json",
                "loot-table.json|loot lint --table ~/loot-table.json --json",
                "loot-table.json|loot odds --table ~/loot-table.json --json",
                "loot-table.json|loot drop --table ~/loot-table.json --seed 1",
                "full-loot-table.json|loot simulate --table ~/full-loot-table.json --seeds 1..20 --level 40 -o ~/items.csv",
                "loot-sheets/affixes.csv|loot lint --table ~/loot-sheets --json",
                "loot-sheets/drops.csv|loot lint --table ~/loot-sheets --json",
                "report.json|populate ~/tunnels.json --report ~/report.json",
                "theme.json|theme ~/theme.json",
                "shapes.obj|inspect ~/shapes.obj --json",
                "shapes.mtl|inspect ~/shapes.obj"
            })
    void files(String name, String command) throws IOException {
        damage(name, Files.readString(folder.resolve(name)), command);
    }

    @ParameterizedTest
    @CsvSource({"--plan, plans/lighthouse.json", "--templates, rooms/crypt.json", "--map, maps/cellar.txt"})
    void designs(String flag, String sample) throws IOException {
        Path file = Path.of("../samples", sample);
        String name = "damaged-" + file.getFileName();
        damage(name, Files.readString(file), "dungeon --seed 1 " + flag + " ~/" + name);
    }

    /** What follows the recipe is cut off, as it is passed over and would take most of the damage. */
    @ParameterizedTest
    @MethodSource("dev.pcg.cli.FrozenFilesTest#generators")
    void savedRecipes(String id) throws IOException {
        String export = Files.readString(folder.resolve(id + ".json"));
        damage(
                id + ".json",
                export.substring(0, export.lastIndexOf("\"hash\"")) + "}",
                "inspect ~/" + id + ".json --json");
    }

    @Test
    void populations() throws IOException {
        String population = Files.readString(folder.resolve("population.json"));
        damage(
                "population.json",
                "{" + population.substring(population.indexOf("\"director\""), population.indexOf("\"encounters\""))
                        + "}",
                "populate ~/tunnels.json --after ~/population.json --deaths 1");
    }

    @Test
    void savedItems() throws IOException {
        byte[] sample = Files.readAllBytes(folder.resolve("saved-item.json"));
        for (int seed = 0; seed < 5 * ROUNDS; seed++) {
            try {
                Item item =
                        Item.read(DataFiles.readJson(new ByteArrayInputStream(Mutator.mutate(sample, seed)), "item"));
                String json = new String(JsonWriter.bytes(JsonWriter.Layout.INDENTED, item::write), UTF_8);
                findings.judge("item " + seed, new Run(0, json + new Cards(false).of(item), ""));
            } catch (BadInputException refused) {
                findings.judge("item " + seed, new Run(2, "", refused.getMessage()));
            }
        }
    }

    /** Files that are valid as far as they go, but large in a way that would make a careless reader take for ever. */
    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '`',
            value = {
                "inspect ~/a.obj|`v 0 0 0;v 1 0 0;v 0 1 0;`|`g a#;usemtl m#;f 1 2 3;`|``",
                "inspect ~/a.obj|`v 0 0 0;v 1 0 0;v 0 1 0;f 1 2 3;`|`mtllib shapes.mtl gone#;`|``",
                "loot lint --table ~/a.json|{|\"key#\": 1,|}",
                "loot lint --table ~/a.json|{\"affixes\": [|{},|]}",
                "loot lint --table ~/a.json|{\"bases\": [{\"tags\": [\"tag\"]}], \"drops\": [|{\"id\": \"a#\", \"entries\": [{\"table\": \"b#\"}]},|]}",
                "grid --recipe ~/a.json|``|[|``"
            })
    @Tag("slow")
    void repetitions(String command, String start, String repeated, String end) throws IOException {
        String text = IntStream.range(0, 500 * Math.min(ROUNDS, 200))
                .mapToObj(i -> repeated.replace("#", "" + i))
                .collect(Collectors.joining("", start, end));
        Files.writeString(folder.resolve(command.substring(command.indexOf("~/") + 2)), text.replace(';', '\n'));
        findings.judge(command, Run.of(folder, command));
    }

    @Test
    void conditions() {
        for (int seed = 0; seed < ROUNDS; seed++) {
            String condition = new String(Mutator.mutate("routeLength >= 212.5".getBytes(UTF_8), seed), UTF_8);
            findings.judge(
                    "condition " + seed, Run.of(List.of("search", "grid", "--seeds", "1..2", "--where", condition)));
        }
    }

    /** Every flag that help lists gets awkward values, but for those that name a file to write. */
    @ParameterizedTest
    @ValueSource(
            strings = {
                "tunnels",
                "grid",
                "dungeon",
                "cave",
                "ship",
                "crystal",
                "planet",
                "asteroid",
                "item",
                "galaxy",
                "system",
                "search item",
                "loot odds",
                "loot drop",
                "populate ~/tunnels.json"
            })
    void flags(String command) {
        List<String> flags = Pattern.compile("(?m)^ +(--(?!sheet|plot|output)[a-z-]+)=")
                .matcher(Run.of(folder, command + " --help").result())
                .results()
                .map(flag -> flag.group(1))
                .toList();
        Rng rng = Seed.of(command).rng();
        for (int round = 0; round < ROUNDS / 2; round++) {
            Map<String, String> values =
                    new TreeMap<>(command.startsWith("search") ? Map.of("--seeds", "1..3") : Map.of());
            do {
                values.put(rng.pick(flags), Mutator.word(rng));
            } while (rng.chance(0.4));
            values.computeIfPresent("--seeds", (flag, range) -> shortened(range));
            values.computeIfPresent("--nth", (flag, range) -> shortened(range));
            List<String> words = new ArrayList<>(
                    List.of(command.replace("~", folder.toString()).split(" ")));
            values.forEach((flag, value) -> words.add(flag + "=" + value));
            findings.judge(words.toString(), Run.of(words, InputStream.nullInputStream(), new StartOfOutput(), false));
        }
    }

    /** A long range is a long job, and no fault, so its far end is brought near. */
    private static String shortened(String range) {
        try {
            long first = SeedRange.parse(range).first();
            return first + ".." + first;
        } catch (BadInputException refused) {
            return range;
        }
    }

    /** A large level goes to standard output in little memory, but the whole of it would not fit in this heap. */
    private static final class StartOfOutput extends ByteArrayOutputStream {
        private static final int MOST_BYTES = 8 << 20;

        @Override
        public synchronized void write(byte[] bytes, int offset, int length) {
            super.write(bytes, offset, Math.min(length, Math.max(0, MOST_BYTES - size())));
        }
    }

    private void damage(String name, String sample, String command) throws IOException {
        Files.writeString(folder.resolve(name), sample);
        findings.damage(folder, name, command, ROUNDS, Mutator::mutate);
    }
}
