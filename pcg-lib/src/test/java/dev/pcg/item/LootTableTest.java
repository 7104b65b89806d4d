package dev.pcg.item;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.networknt.schema.InputFormat;
import com.networknt.schema.Schema;
import com.networknt.schema.SchemaRegistry;
import com.networknt.schema.SpecificationVersion;
import dev.pcg.Seed;
import dev.pcg.data.BadInputException;
import dev.pcg.data.DataNode;
import dev.pcg.data.DataWriter;
import dev.pcg.io.DataFiles;
import dev.pcg.io.Export;
import dev.pcg.io.Formats;
import dev.pcg.io.JsonWriter;
import dev.pcg.io.ListFormat;
import dev.pcg.io.RecipeFile;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class LootTableTest {
    private static final Path STARTER = Path.of("../samples/loot/starter.json");

    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(strings = {"fantasy", "space", "classic"})
    void aBundledTableIsCleanAndSurvivesWriting(String name) throws IOException {
        DataNode file = TableSource.bundledFile(name).orElseThrow();
        assertEquals(List.of(), LootTable.lint(file));
        LootTable table = LootTable.read(file);
        assertEquals(table.contents(), LootTable.bundled(file).contents());
        assertTrue(name.equals("classic")
                || (table.contents().bases().size() >= 25
                        && table.contents().affixes().size() >= 60));
        assertEquals(table.contents(), LootTable.read(parse(text(table::write))).contents());
        Schema schema = SchemaRegistry.withDefaultDialect(SpecificationVersion.DRAFT_2020_12)
                .getSchema(text(LootTable::writeSchema));
        assertEquals(List.of(), schema.validate(text(table::write), InputFormat.JSON));
        assertEquals(
                List.of(),
                schema.validate(
                        Files.readString(Path.of("src/main/resources/dev/pcg/item", name + ".json")),
                        InputFormat.JSON));
        assertFalse(schema.validate(text(table::write).replace("\"group\"", "\"grop\""), InputFormat.JSON)
                .isEmpty());
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '`',
            value = {
                "\"rare\": [4, 8]|\"rar\": [4, 8]|13|affixes[0].tiers.rar|unknown rarity 'rar'; did you mean 'rare'?",
                "[4, 8]|[8, 4]|13|affixes[0].tiers.rare|the range is reversed; write [4, 8]",
                "\"id\": \"ruin\"|\"id\": \"keen\"|18|affixes[3].id|the id 'keen' is used twice",
                "\"tag\": \"energy\"|\"tag\": \"enrgy\"|14|affixes[1].tagWeights[0].tag|did you mean 'energy'?",
                "\"weight\": 70|\"wieght\": 70|5|rarities[0].wieght|did you mean 'weight'?",
                "\"weight\": 70|\"weight\": \"70\"|5|rarities[0].weight|expected a number, found the text '70'",
                "\"weight\": 70|\"weight\": -1|5|rarities[0].weight|a weight is from 0",
                "\"name\": \"Laser\", |``|9|bases[0]|'name' is missing",
                "[5, 15]|\"5-15\"|16|affixes[2].range|expected a number, or [lowest, highest]",
                "\"minLevel\": 10|\"minLevel\": 30|18|affixes[3]|'ruin' can never roll",
                "\"id\": \"haste\",|\"id\": \"haste\", \"minLevel\": 7,|9|bases[0]|no suffix can roll on 'laser' with the rarity 'rare' at levels 1..6",
                "\"id\": \"laser\",|\"id\": \"laser\", \"minLevel\": 3,|8|bases|no base of type 'weapon' at levels 1..2",
                "\"nothing\": true|\"table\": \"chest\"|21|drops[0].entries[1].table|drop tables form a cycle: chest > chest",
                "\"nothing\": true|\"table\": \"chests\"|21|drops[0].entries[1].table|unknown drop table"
            })
    void lintNamesTheLineAndField(String from, String to, int line, String field, String message) throws IOException {
        List<Problem> problems = LootTable.lint(parse(Files.readString(STARTER).replace(from, to)));
        assertTrue(
                problems.stream()
                        .anyMatch(found -> found.line() == line
                                && found.field().equals(field)
                                && found.message().contains(message)),
                problems.toString());
    }

    @Test
    void everyErrorIsReportedAtOnce() throws IOException {
        DataNode broken = parse(Files.readString(STARTER)
                .replace("[4, 8]", "[8, 4]")
                .replace("\"weight\": 70", "\"weight\": []")
                .replace("\"nothing\": true", "\"type\": \"hat\""));
        assertEquals(
                3,
                assertThrows(BadInputException.class, () -> LootTable.read(broken))
                        .getMessage()
                        .lines()
                        .count());
    }

    @Test
    void anyValueInAnyPlaceGivesProblemsAndNoCrash() throws IOException {
        String table = Files.readString(STARTER);
        Matcher values = Pattern.compile("(?<=: )(\"[^\"]*\"|[-0-9.]+|\\[[-0-9., ]*]|\\{[^{}]*})")
                .matcher(table);
        assertTrue(values.find());
        do {
            for (String value : List.of("null", "[]", "{}", "\"\"", "-1", "1e300", "0", "[[1], 2]", "0.5")) {
                DataNode file = parse(table.substring(0, values.start()) + value + table.substring(values.end()));
                if (LootTable.lint(file).stream().noneMatch(Problem::isError)) {
                    LootTable.read(file)
                            .contents()
                            .drops()
                            .forEach(drop -> LootTable.read(file).drop(drop.id(), 1, 0, Seed.of(1)));
                } else {
                    assertThrows(BadInputException.class, () -> LootTable.read(file));
                }
            }
        } while (values.find());
    }

    @Test
    void aTableAsPeopleSaveItIsTheSameTable() throws IOException {
        String clean = Files.readString(STARTER).replace("Laser", "\u6fc0\u5149");
        String saved = "\uFEFF"
                + Normalizer.normalize(clean, Normalizer.Form.NFD)
                        .replace("\n", "\r\n")
                        .replace("}}", "},}")
                        .replace("of Haste", "of\u00a0Haste ");
        assertEquals(
                LootTable.read(parse(clean)).hash(),
                LootTable.read(parse(saved)).hash());
    }

    @ParameterizedTest
    @CsvSource({
        "Laser,Las\u00e9r",
        "Laser,\u00c9p\u00e9e",
        "Laser,Laser\u2019s",
        "fireRate,d\u00e9g\u00e2ts",
        "fireRate,agilit\u00e9",
        "\"Laser\",\u201cLaser\u201d"
    })
    void aTableInAWindowsCodePageSaysHowToSaveIt(String from, String to) throws IOException {
        byte[] saved = Files.readString(STARTER).replace(from, to).getBytes("windows-1252");
        String message = assertThrows(
                        BadInputException.class, () -> DataFiles.readJson(new ByteArrayInputStream(saved), "t.json"))
                .getMessage();
        assertTrue(message.matches("t.json, line [0-9]+: it is not UTF-8 text; save it as UTF-8"), message);
    }

    @Test
    void aFileThatEndsWithinAKeyIsNotBlamedOnItsEncoding() {
        assertTrue(assertThrows(BadInputException.class, () -> parse("{\"rarit"))
                .getMessage()
                .contains("ends too soon"));
    }

    @Test
    void noTwoColumnsOfACsvHaveOneName() {
        Map<String, Double> stats = new LinkedHashMap<>();
        List.of("level", "Power", "name", "stats.name", "heat", "Heat").forEach(id -> stats.put(id, 1.0));
        LootTable table = LootTable.of(TableContents.of(
                List.of(Rarity.of("plain", 1, 0, 0)), List.of(Base.of("b", "B", "weapon", stats)), List.of()));
        byte[] heading = ((ListFormat) Formats.load().of(Path.of("a.csv"), new Items()))
                .heading(Items.recipe(1).with(Items.TABLE, TableSource.of(table)));
        assertEquals(
                "seed,name,rarity,type,base,affixes,level,power,stats.level,stats.Power,stats.name.3,stats.name,heat,stats.Heat",
                new String(heading, UTF_8).replaceAll("[\"\uFEFF\r\n]", ""));
    }

    @Test
    void aSavedItemOutlivesItsTableAndItsRecipeNoticesEdits() throws IOException {
        Path table = Files.copy(STARTER, folder.resolve("t.json"));
        ItemRoll roll = RecipeFile.withText(Items.recipe(1).with(Items.RARITY, "rare"), Items.TABLE, table.toString())
                .generate();
        Path saved = folder.resolve("item.json");
        Export.write(roll, saved);
        assertEquals(List.of(), RecipeFile.read(saved, new Items()).notices());
        Files.writeString(table, Files.readString(table).replace("Laser", "Maser"));
        assertTrue(RecipeFile.read(saved, new Items()).notices().get(0).contains("does not match the hash"));
        Files.delete(table);
        assertEquals(roll.item(), Item.read(DataFiles.readJson(saved).required("content")));
        assertEquals(
                roll.hash(),
                RecipeFile.read(saved, new Items(), param -> Optional.of(STARTER.toString()))
                        .recipe()
                        .generate()
                        .hash());
    }

    @Test
    void aTableFromJavaIsCheckedAndHeldInItsRecipes() {
        Base base = Base.of("b", "=SUM(A1), \"x\"", "weapon", Map.of("damage", 1.0));
        TableContents contents = TableContents.of(List.of(Rarity.of("plain", 1, 0, 0)), List.of(base), List.of());
        ItemRoll roll = Items.recipe(-4)
                .with(Items.TABLE, TableSource.of(LootTable.of(contents)))
                .generate();
        Export.write(roll, folder.resolve("a.json"));
        assertEquals(
                roll.item(),
                RecipeFile.read(folder.resolve("a.json"), new Items())
                        .recipe()
                        .generate()
                        .item());
        byte[] row = ((ListFormat) Formats.load().of(Path.of("a.csv"), new Items())).line(roll);
        assertEquals(
                "\"-4\",\"'=SUM(A1), \"\"x\"\"\",\"plain\",\"weapon\",\"b\",\"\",20,1,1\r\n", new String(row, UTF_8));
        TableContents twice = TableContents.of(contents.rarities(), List.of(base, base), List.of());
        assertEquals(
                "bases[1].id: the id 'b' is used twice",
                assertThrows(BadInputException.class, () -> LootTable.of(twice)).getMessage());
    }

    private static DataNode parse(String text) {
        return DataFiles.readJson(new ByteArrayInputStream(text.getBytes(UTF_8)), "t.json");
    }

    private static String text(Consumer<DataWriter> value) {
        return new String(JsonWriter.bytes(JsonWriter.Layout.ONE_LINE, value), UTF_8);
    }
}
