package dev.pcg.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.pcg.Seed;
import dev.pcg.cli.report.Cards;
import dev.pcg.data.DataNode;
import dev.pcg.io.DataFiles;
import dev.pcg.item.Item;
import dev.pcg.item.LootTable;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LootCommandTest {
    private static final String SAMPLE = "../samples/loot/emberdeep";
    private static final String SMALLEST = """
            {"rarities": [{"id": "common", "weight": 60, "prefixes": 1, "suffixes": 1}],
             "bases": [{"id": "laser", "name": "Laser", "type": "weapon", "weight": 1, "stats": {"damage": 10}}],
             "affixes": [{"id": "keen", "name": "Keen", "kind": "prefix", "group": "damage", "stat": "damage", "weight": 100, "types": ["weapon"], "tiers": {"common": [1, 3]}},
                         {"id": "haste", "name": "of Haste", "kind": "suffix", "group": "rate", "stat": "fireRate", "weight": 100, "types": ["weapon"], "tiers": {"common": [1, 2]}}]}
            """;

    @TempDir
    Path folder;

    @Test
    void lintSeesAStatThatIsMisspelt() throws IOException {
        String starter = Files.readString(Path.of("../samples/loot/starter.json"));
        Files.writeString(
                folder.resolve("slip.json"),
                starter.replace("\"stat\": \"fireRate\", \"op\"", "\"stat\": \"firerate\", \"op\""));
        Run run = Run.of(folder, "loot lint ~/slip.json");
        assertEquals(2, run.status());
        assertTrue(
                run.out()
                        .contains(
                                "line 16, affixes[2].stat: warning: 'firerate' makes a new stat; did you mean 'fireRate'?"),
                run.out());
    }

    @Test
    void theSmallestTableWorksWithEveryTool() throws IOException {
        Files.writeString(folder.resolve("t.json"), SMALLEST);
        assertTrue(run("loot lint --table ~/t.json").result().endsWith("no problems\n"));
        assertTrue(run("loot odds --table ~/t.json --json --type weapon --rarity common --level 3")
                .result()
                .contains("\"haste\": 1"));
        assertTrue(run("item --table ~/t.json --seed 1 --card").result().contains("Keen Laser of Haste"));
        assertTrue(run("loot simulate --table ~/t.json --seeds 1..50 -o ~/a.png -o ~/a.svg -o ~/a.csv")
                .result()
                .contains("100.000%"));
        run("item --table ~/t.json --seeds 1..50 -o ~/b.csv").result();
        assertEquals(51, Files.readAllLines(folder.resolve("a.csv")).size());
        assertEquals(Files.readString(folder.resolve("a.csv")), Files.readString(folder.resolve("b.csv")));
        assertTrue(Files.readString(folder.resolve("a.svg")).contains(">keen<")
                && ImageIO.read(folder.resolve("a.png").toFile()).getWidth() > 400);
    }

    @Test
    void lintFailsWithEveryProblem() throws IOException {
        Files.writeString(
                folder.resolve("t.json"), SMALLEST.replace("[1, 3]", "[3, 1]").replace("haste", "keen"));
        Run lint = run("loot lint --table ~/t.json");
        assertEquals(2, lint.status());
        assertEquals(
                List.of("line 3, affixes[0].tiers.common", "line 4, affixes[1].id"),
                lint.out()
                        .lines()
                        .map(line -> line.replaceAll(".*json, |: .*", ""))
                        .toList());
    }

    @Test
    void aDropIsWhatTheLibraryGives() {
        String cards =
                run("loot drop --table space --from boss --seed 4 --level 9").result();
        List<Item> items = LootTable.space().drop("boss", 9, 0, Seed.of(4));
        assertTrue(items.size() >= 2 && items.stream().allMatch(item -> cards.contains(item.name())));
        assertTrue(new Cards(true).of(items.get(0)).contains("\u001B[38;2;") && !cards.contains("\u001B"));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "item --type wepon|--type: unknown type",
                "item --rarity epic --level 2|has no epic item at level 2",
                "item --level 101|from 1 to 100",
                "loot odd|did you mean",
                "loot odds -o ~/a.csv|is for loot simulate",
                "loot drop --from chests|did you mean",
                "loot odds --from boss --type weapon|use --where",
                "loot odds --from boss --when hard|unknown condition",
                "loot odds --where damag=5..|did you mean 'damage'?",
                "loot odds --where rarity|expected a test",
                "loot odds --level 90..101|from 1 to 100",
                "loot convert space -o ~/a.csv|or a folder",
                "loot lint ../samples/loot/emberdeep/bases.csv|name the folder",
                "loot report -o ~/a.txt|one .html file",
                "populate ../samples/recipes/boss-mine.json --accuracy 2|--accuracy"
            })
    void badInputIsNamed(String line, String message) {
        Run run = run(line);
        assertTrue(run.status() == 2 && run.err().contains(message), run.err());
    }

    @Test
    void oddsAndASimulationAnswerForADropOverLevels() throws IOException {
        String question = " " + SAMPLE + " --from goblin --level 10..20 --where base=key";
        DataNode exact = json("loot odds --json" + question);
        assertEquals(
                0.25 * (7.5 + 1.5 * 14 - 0.5 * 6 / 11),
                exact.required("expected").required("gold").number(),
                1e-9);
        assertEquals(
                List.of(139L, 150L),
                Stream.of("killsFor50", "killsFor95")
                        .map(name -> exact.required("where").required(name).integer())
                        .toList());
        assertTrue(run("loot odds" + question).result().contains("0.5%, or 1 in 200"));
        DataNode rolled = json("loot simulate --json --seeds 1..3000 -o ~/a.csv" + question);
        assertEquals(
                exact.required("expected").required("gold").number(),
                rolled.required("expected").required("gold").number(),
                1);
        assertTrue(rolled.required("where").required("drops").integer() >= 3000 / 150);
        List<String> rows = Files.readAllLines(folder.resolve("a.csv"));
        assertEquals(rolled.required("items").integer() + 1, rows.size());
        assertTrue(rows.get(0).contains("\"count\",\"behaviours\"")
                && rows.stream().anyMatch(row -> row.contains(",\"gold.png\",1,")));
    }

    @Test
    void aTableIsNeverConvertedOverItself() throws IOException {
        run("loot convert classic -o ~/v1.0/").result();
        assertTrue(run("loot convert ~/v1.0 -o ~/v1.0").err().contains("is an input"));
        assertTrue(run("item --table ~/v1.0 -o ~/v1.0/bases.csv").err().contains("is an input"));
    }

    @Test
    void aReportKeepsNamesAsTextAndShowsWhatChanged() throws IOException {
        String hostile = SMALLEST.replace("common", "<b>&'x")
                .replace("weapon", "<svg onload=a>")
                .replace("Keen", "</style><script>")
                .replace(
                        "}]}\n",
                        "}, {\"id\": \"late\", \"name\": \"Late\", \"kind\": \"suffix\", \"minLevel\": 200, \"stat\": \"damage\", \"range\": 1}],"
                                + " \"drops\": [{\"id\": \"\\\"><img src=x>\", \"entries\": [{}]}]}");
        Files.writeString(folder.resolve("old.json"), hostile);
        Files.writeString(folder.resolve("new.json"), hostile.replace("[1, 3]", "[2, 7]"));
        run("loot report ~/new.json --against ~/old.json --level 1..3 -o ~/r.html")
                .result();
        String page = Files.readString(folder.resolve("r.html"));
        assertEquals(
                List.of(),
                Stream.of("<script", "<img", "<svg on", "<b>&", "http:", "https:")
                        .filter(page::contains)
                        .toList());
        String words = page.replaceAll("<[^>]*>", " ").replaceAll("\\s+", " ");
        for (String expected : List.of(
                "&lt;/style&gt;&lt;script&gt; keen 100%",
                "1 never roll", "2 always win", "Late late It starts above", "1..3 2..7")) {
            assertTrue(words.contains(expected), expected);
        }
    }

    @Test
    void populationsChainFromLevelToLevel() throws IOException {
        String level = "populate ../samples/recipes/boss-mine.json ";
        run(level + "--report ../samples/reports/struggling.json --table space -o ~/1.json")
                .result();
        assertTrue(Files.readString(folder.resolve("1.json")).contains("pressure falls from 100% to 74%"));
        assertTrue(Files.readString(folder.resolve("1.json")).contains("\"baseName\""));
        assertTrue(
                run(level + "--after ~/1.json --damage-taken 9").result().contains("pressure falls from 74% to 55%"));
        assertTrue(run(level + "--after ~/1.json --damage-taken 9 --fixed")
                .result()
                .contains("\"pressure\": 1,"));
    }

    private DataNode json(String line) {
        return DataFiles.readJson(new ByteArrayInputStream(run(line).result().getBytes(UTF_8)), "output");
    }

    private Run run(String line) {
        return Run.of(folder, line);
    }
}
