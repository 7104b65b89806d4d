package dev.pcg.item;

import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import de.siegmar.fastcsv.reader.CsvReader;
import de.siegmar.fastcsv.reader.CsvRecord;
import dev.pcg.Recipes;
import dev.pcg.data.BadInputException;
import dev.pcg.data.DataNode;
import dev.pcg.io.DataFiles;
import dev.pcg.io.Export;
import dev.pcg.io.RecipeFile;
import dev.pcg.io.loot.LootFiles;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Tables as folders of CSV files. In the cases here, ~ ends a row. */
class SheetsTest {
    private static final String RARITIES = "id,weight,prefixes,multiplier~common,1250,0..1,1~rare,2.5,1,1.5";
    private static final String STATS = "id,name,unit~damage,,~crit,Critical Chance,%";
    private static final String BASES =
            "id,name,type,min level,damage,crit,sell price~axe,\u00c9p\u00e9e,weapon,2,3..8,5,0.25";
    private static final String AFFIXES =
            "id,name,kind,stat,op,min,max~keen,Keen,prefix,damage,percent,10,20~keen,,,crit,,-2,-1";
    private static final String DROPS =
            "id,gives,weight,chance,count~rat,weapon,60,,1..2~rat,nothing,40,,~rat,axe,,0.05,";

    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource(
            delimiter = '\u00a6',
            quoteCharacter = '`',
            value = {
                "rarities\u00a6id;weight;prefixes;multiplier~common;1.250;0-1;1~rare;2,5;1;1,5",
                "rarities\u00a6\uFEFFRarities, v2~~ID,Weight,PREFIXES,Multiplier,,~,,,~common,\"1,250\",0 to 1,100%~# later~rare, 2.50 ,1,150%~~",
                "rarities\u00a6sep=;~Code;Frequency;Min Prefixes;Max Prefixes;multiplier;# mine~common;1 250;0;1;1;x~rare;2,5;1;1;1,5;y",
                "rarities\u00a6id\tweight\tprefixes\tmultiplier~common\t1.25E+03\t0\u20131\t1~id\tweight\tprefixes\tmultiplier~rare\t2.5\t1\t1.5",
                "bases\u00a6Name,ID,Type,Level,Min Damage,damage_max,Critical Chance,SELL PRICE,Notes~E\u0301pe\u0301e\u00a0,axe,weapon,2.0,3,8,5%,25%,\"a, b~c\"",
                "affixes\u00a6id,name,kind,stat,op,value~keen,Keen,Prefix,damage,%,10%-20%~,,,crit,,\u22122 to \u22121",
                "affixes\u00a6id,name,kind,stat,op,range~keen,Keen,prefix,damage,percent,10\u202620~keen,Keen,prefix,crit,add,'-2..-1",
                "affixes\u00a6id,name,kind,stat 1,op 1,min 1,max 1,stat2,min2,max2~keen,Keen,prefix,damage,percent,10,20,crit,-2,-1",
                "drops\u00a6Source,type,base,nothing,Weight,Chance,Min,Max~rat,weapon,,,60%,,1,2~,,,TRUE,40%~,,axe,,,5%"
            })
    void aSheetAsPeopleSaveItIsTheSameTable(String sheet, String text) throws IOException {
        assertEquals(
                LootFiles.read(table("", "")).contents(),
                LootFiles.read(table(sheet, text)).contents());
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '\u00a6',
            quoteCharacter = '`',
            value = {
                "rarities\u00a6id,weight~common,\"1,250\"\u00a6row 2, column B (weight): '1,250' could be a decimal or",
                "rarities\u00a6id;weight~common;1.250\u00a6row 2, column B (weight): '1.250' could be a decimal or",
                "rarities\u00a6id,weight~common,60%~rare,0.4\u00a6row 3, column B (weight): some of these weights are percentages",
                "rarities\u00a6id,weight~common,2,5\u00a6row 2, column C: '5' is under no heading",
                "rarities\u00a6id,wieght~common,2\u00a6row 1, column B (wieght): did you mean 'weight'?",
                "rarities\u00a6id,weight,Weight~common,2,3\u00a6column C (Weight): this means the same as column B",
                "rarities\u00a6title~id,prefixes~~common,02-Jan\u00a6row 4, column B (prefixes): expected a number, found '02-Jan'; spreadsheets turn",
                "rarities\u00a6id,weight~common,#DIV/0!\u00a6its formula gives the error #DIV/0!",
                "rarities\u00a6id,weight~#REF!,1\u00a6its formula gives the error #REF!",
                "rarities\u00a6id,weight~common,1~common,2\u00a6row 3, column A (id): the id 'common' is used twice",
                "rarities\u00a6id,notes~common,\"open~rare,x~\u00a6row 2: it is not valid CSV",
                "rarities\u00a6name,weight~common,1\u00a6no row has the heading 'id'",
                "bases\u00a6id,name,type~axe,,weapon\u00a6sheet bases, row 2, column B (name): 'name' is missing",
                "bases\u00a6id,name,type,damage~axe,Axe,weapon,15%\u00a615% could mean several things",
                "bases\u00a6id,name,type,price~axe,Axe,weapon,$5\u00a6as a plain number",
                "bases\u00a6id,name,type~axe,Axe,weapon~,Bow,weapon\u00a6row 3, column A (id): 'id' is missing",
                "affixes\u00a6id,name,kind,stat,min,max~a,A,prefix,damage,8,3\u00a6row 2, column E (min): the range is reversed",
                "affixes\u00a6id,name,kind,stat,min,max~a,A,prefix,damage,,3\u00a6this maximum has no minimum",
                "affixes\u00a6id,name,kind,stat,min~a,A,prefix,damage,1~a,B,prefix,crit,1\u00a6row 3, column B (name): this row adds to 'a' of row 2",
                "affixes\u00a6id,name,kind,stat,min~a,A,prefix,damage,1~a,A,prefix,damage,1\u00a6row 3: this row repeats",
                "affixes\u00a6id,name,kind,types,stat,min~a,A,prefix,wepon,damage,1\u00a6column D (types): unknown type 'wepon'",
                "drops\u00a6id,gives~rat,axes\u00a6column B (gives): unknown table, base, unique or type 'axes'; did you mean 'axe'?",
                "drops\u00a6id,gives,price~rat,axe,3\u00a6unknown column 'price'",
                "unqiues\u00a6id~a\u00a6unknown sheet 'unqiues'; did you mean 'uniques'?",
                "rarities\u00a6id,weight~common,1~Total,1\u00a6row 3, column A (id): this looks like a row of sums",
                "drops\u00a6id,gives~rat,axe~Rat,nothing\u00a6row 3, column A (id): 'Rat' is 'rat' in an earlier row",
                "drops\u00a6~\u00a6sheet drops: it is empty",
                "stats\u00a6id,name\u00a6this could be a stat or a field of your own"
            })
    void whatIsUnclearIsRefusedAtItsCell(String sheet, String text, String message) throws IOException {
        Path table = table(sheet, text);
        String said = assertThrows(BadInputException.class, () -> LootFiles.read(table))
                .getMessage();
        assertTrue(said.contains(message), said);
    }

    @Test
    void otherEncodingsAreReadByTheirMarkOrRefused() throws IOException {
        Path table = table("", "");
        String hash = LootFiles.read(table).hash();
        Files.write(table.resolve("bases.csv"), ("\uFEFF" + BASES.replace("~", "\r\n")).getBytes(UTF_16LE));
        assertEquals(hash, LootFiles.read(table).hash());
        Files.write(table.resolve("bases.csv"), BASES.replace("~", "\r\n").getBytes("windows-1252"));
        assertTrue(assertThrows(BadInputException.class, () -> LootFiles.read(table))
                .getMessage()
                .contains("row 2: it is not UTF-8"));
    }

    @Test
    void everyTableSurvivesCsvAndJson() {
        Stream<DataNode> bundled = Stream.of("fantasy", "space", "classic")
                .map(name -> TableSource.bundledFile(name).orElseThrow());
        Stream.of(
                        bundled,
                        Stream.of(LootFiles.document(Tables.SAMPLE)),
                        IntStream.range(0, Math.min(500, Recipes.SWEEP_SEEDS / 8))
                                .mapToObj(Tables::random))
                .flatMap(all -> all)
                .forEach(this::assertSurvives);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "=1+1",
                "+a",
                "-5",
                "@x",
                "#1",
                "'Twas",
                "'=x",
                "007",
                "1,5",
                "3-8",
                "TRUE",
                "Total",
                "a, b; c | d\\",
                "\"q\"",
                "$5",
                "weight",
                "nothing",
                "Min X",
                "x: 1",
                "#N/A"
            })
    void anyTextStaysTextWhereverItStands(String text) throws IOException {
        String json = """
                {'stats': [{'id': T, 'name': T, 'unit': T}], 'rarities': [{'id': T, 'prefixes': 1}], 'names': {'first': [T], 'second': {T: [T]}},
                 'bases': [{'id': T, 'name': T, 'type': T, 'tags': [T, 'b'], 'stats': {T: [-1.125, 2]}, 'perLevel': {T: 0.1234567890123456}, 'fields': {T: T, 'e': ''}}],
                 'affixes': [{'id': T, 'name': T, 'kind': 'prefix', 'tagWeights': [{'tag': T, 'weight': 1.125}], 'stat': T, 'tiers': {T: 1}, 'text': T, 'params': {T: T, 'p': [-2, -1]}}],
                 'drops': [{'id': T, 'boost': {T: 2}, 'entries': [{'base': T}, {'base': T}, {'nothing': true}]}]}""";
        String quoted = "\"" + text.replace("\\", "\\\\").replace("\"", "\\\"") + "\"";
        assertSurvives(DataFiles.readJson(
                new ByteArrayInputStream(
                        json.replace('\'', '"').replace("T", quoted).getBytes(UTF_8)),
                "t"));
        try (Stream<Path> files = Files.list(folder.resolve("csv"))) {
            for (Path file : files.toList()) {
                try (CsvReader<CsvRecord> rows =
                        CsvReader.builder().detectBomHeader(true).ofCsvRecord(file)) {
                    rows.forEach(row -> row.getFields()
                            .forEach(cell -> assertFalse(cell.matches("[=+@-].*") && !cell.matches("-[0-9.]+"), cell)));
                }
            }
        }
    }

    @Test
    void notesAreKeptAndChangeNothing() {
        LootFiles.write(LootFiles.document(Tables.SAMPLE), folder.resolve("t.json"));
        LootFiles.write(LootFiles.document(folder.resolve("t.json")), folder.resolve("csv"));
        DataNode massive = LootFiles.document(folder.resolve("csv"))
                .required("affixes")
                .items()
                .get(4);
        assertEquals(
                "The price of the damage",
                massive.required("modifiers").items().get(1).required("notes").text());
    }

    @Test
    void aRecipeFindsItsFolderAgainAndNoticesEdits() throws IOException {
        Path table = table("", "");
        ItemRoll roll = RecipeFile.withText(Items.recipe(1), Items.TABLE, table.toString())
                .generate();
        Export.write(roll, folder.resolve("item.json"));
        RecipeFile<ItemRoll> saved = RecipeFile.read(folder.resolve("item.json"), new Items());
        assertEquals(
                List.of(roll.item(), List.of()),
                List.of(saved.recipe().generate().item(), saved.notices()));
        assertTrue(saved.inputs().contains(table.resolve("bases.csv")));
        table("bases", BASES.replace("3..8", "3..9"));
        assertTrue(RecipeFile.read(folder.resolve("item.json"), new Items())
                .notices()
                .get(0)
                .contains("does not match the hash"));
    }

    @Test
    void aFolderWithAnotherSheetIsNotWrittenInto() throws IOException {
        Path table = table("prefixes", "id,name");
        assertThrows(BadInputException.class, () -> LootFiles.write(LootTable.space(), table));
        assertEquals(1, LootFiles.read(table).contents().bases().size());
    }

    private void assertSurvives(DataNode document) {
        LootFiles.write(document, folder.resolve("csv"));
        LootFiles.write(LootFiles.document(folder.resolve("csv")), folder.resolve("t.json"));
        LootTable back = LootFiles.read(folder.resolve("t.json"));
        assertEquals(LootTable.read(document).contents(), back.contents());
        assertEquals(LootTable.read(document).hash(), back.hash());
    }

    /** The usual table, with one sheet replaced or added. */
    private Path table(String sheet, String text) throws IOException {
        Map<String, String> sheets = new HashMap<>(Map.of(
                "rarities", RARITIES, "stats", STATS, "bases", BASES, "Loot - Affixes", AFFIXES, "drops", DROPS));
        sheets.put(
                sheet.isEmpty() ? "#scratch" : sheet.replace("affixes", "Loot - Affixes"),
                text + (sheet.isEmpty() ? "mine" : ""));
        Path table = Files.createDirectories(folder.resolve("table"));
        for (Map.Entry<String, String> each : sheets.entrySet()) {
            Files.writeString(
                    table.resolve(each.getKey() + ".csv"), each.getValue().replace("~", "\r\n"));
        }
        return table;
    }
}
