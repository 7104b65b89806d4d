package dev.pcg.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.pcg.Seed;
import dev.pcg.cli.loot.LootCommand;
import dev.pcg.io.DataFiles;
import dev.pcg.io.loot.LootFiles;
import dev.pcg.item.Item;
import dev.pcg.item.LootTable;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.zip.Deflater;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class WorkbookTest {
    private static final Path FROZEN = Path.of("src/test/resources/frozen");
    private static final String RARITIES = "xl/worksheets/sheet1.xml";
    private static final String HEADER =
            "<row r='1'><c r='A1' t='inlineStr'><is><t>id</t></is></c><c r='B1' t='inlineStr'><is><t>weight</t></is></c></row>";
    private static final String RARE = "<row r='2'><c r='A2' t='inlineStr'><is><t>rare</t></is></c>";

    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(strings = {"fantasy", "space", "classic", "../samples/loot/emberdeep"})
    void aTableGivesTheSameItemsFromAWorkbook(String table) {
        run("loot convert " + table + " -o ~/t.xlsx").result();
        assertEquals(
                LootTable.read(LootCommand.document(table, file -> {})).hash(),
                LootFiles.read(folder.resolve("t.xlsx")).hash());
        String item = run("item --table ~/t.xlsx --seed 5 --card").result();
        run("item --table ~/t.xlsx --seed 5 -o ~/item.json").result();
        assertEquals(
                List.of(item, item),
                List.of(
                        run("item --recipe ~/item.json --card").result(),
                        run("item --seed 5 --card --table " + table).result()));
    }

    /** It has a title, formulas, percent cells, merged cells and a sheet of the designer's own. */
    @Test
    void aWorkbookThatLibreOfficeSavedIsItsTable() {
        assertEquals(
                LootFiles.read(FROZEN.resolve("workbook-table.json")).contents(),
                LootFiles.read(FROZEN.resolve("libreoffice.xlsx")).contents());
    }

    @Test
    void storedSheetsAndItemsOfEveryFeatureStillOpen() {
        LootTable table = LootFiles.read(FROZEN.resolve("loot-sheets"));
        assertEquals(
                table.contents(),
                LootFiles.read(FROZEN.resolve("deep-loot-table.json")).contents());
        assertEquals(
                DataFiles.readJson(FROZEN.resolve("deep-drop.json")).items().stream()
                        .map(Item::read)
                        .toList(),
                table.source("wyrm", 40).when("firstKill").withLuck(1).roll(Seed.of(3)));
    }

    @Test
    void textIsNeverAFormula() throws IOException {
        Files.writeString(folder.resolve("t.json"), """
                {"rarities": [{"id": "=1+1"}], "bases": [{"id": "007", "name": "<b>&_x0041_", "type": "@a", "fields": {"code": "12", "n": 12}}]}""");
        run("loot convert ~/t.json -o ~/t.xlsx").result();
        assertEquals(
                LootFiles.read(folder.resolve("t.json")).contents(),
                LootFiles.read(folder.resolve("t.xlsx")).contents());
        try (ZipFile zip = new ZipFile(folder.resolve("t.xlsx").toFile())) {
            assertFalse(new String(zip.getInputStream(zip.getEntry(RARITIES)).readAllBytes(), UTF_8).contains("<f"));
        }
    }

    /** Each replaces the rarities: a start, something that is repeated so many times, and an end. */
    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '`',
            value = {
                "<c r='B2'><f>1+1</f><v></v></c></row>|``|0|``|sheet rarities, row 2, column B (weight): its formula has no stored value",
                "<c r='B2' t='e'><f>1/0</f><v>#DIV/0!</v></c></row>|``|0|``|its formula gives the error #DIV/0!",
                "<c r='B2' t='s'><v>2000000000</v></c></row>|``|0|``|is damaged",
                "<c r='ZZZZZZ2'/></row>|``|0|``|outside the largest sheet",
                "<c r='XFD2'><v>1</v></c></row>|``|0|``|may have 1000 columns",
                "</row>|<row><c r='XFD3'/></row>|20000|``|too wide for their length",
                "</row><row>|<c/>|20000|</row>|outside the largest sheet",
                "</row>|<a>|100|``|nested over 64",
                "</row><!--|xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx|700000|-->|unpacked, its sheets have over",
                "<c r='B2'><v>1</v></c></row></sheetData><mergeCell ref='B2:B1048576'/><sheetData>|``|0|``|300000 filled cells",
                "<c r='B2'><v>&a;</v></c></row>|``|0|``|XML entities"
            })
    void aBadSheetIsRefused(String start, String repeated, int times, String end, String message) throws IOException {
        run("loot convert classic -o ~/good.xlsx").result();
        String doctype = start.contains("&a;") ? "<!DOCTYPE worksheet [<!ENTITY b '11'><!ENTITY a '&b;&b;&b;'>]>" : "";
        try (ZipFile good = new ZipFile(folder.resolve("good.xlsx").toFile());
                ZipOutputStream bad = new ZipOutputStream(Files.newOutputStream(folder.resolve("bad.xlsx")))) {
            bad.setLevel(Deflater.BEST_SPEED);
            for (ZipEntry entry : Collections.list(good.entries())) {
                bad.putNextEntry(new ZipEntry(entry.getName()));
                if (entry.getName().equals(RARITIES)) {
                    bad.write((doctype + "<worksheet><sheetData>" + HEADER + RARE + start).getBytes(UTF_8));
                    byte[] hundred = repeated.repeat(100).getBytes(UTF_8);
                    for (int i = 0; i < times / 100; i++) {
                        bad.write(hundred);
                    }
                    bad.write((end + "</sheetData></worksheet>").getBytes(UTF_8));
                } else {
                    good.getInputStream(entry).transferTo(bad);
                }
            }
        }
        Run run = run("item --table ~/bad.xlsx");
        assertTrue(run.status() == 2 && run.err().contains(message), run.err());
    }

    @Test
    void whatIsNoWorkbookIsSaidToBeNone() throws IOException {
        Files.writeString(folder.resolve("a.xlsx"), "id,weight");
        assertTrue(run("loot lint ~/a.xlsx").err().contains("is not an .xlsx workbook"));
        assertTrue(run("loot lint ~/gone.xlsx").err().contains("no such file"));
    }

    private Run run(String line) {
        return Run.of(folder, line);
    }
}
