package dev.pcg.io;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.pcg.data.BadInputException;
import dev.pcg.data.DataNode;
import dev.pcg.io.level.PlanFiles;
import dev.pcg.level.CustomProperties;
import dev.pcg.level.plan.Plan;
import dev.pcg.level.plan.Template;
import dev.pcg.level.plan.TemplateChoice;
import dev.pcg.level.plan.TemplatesType;
import dev.pcg.level.plan.TileMarker;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

class PlanFilesTest {
    private static final List<String> ROWS = List.of("####", "#..+", "####");

    @TempDir
    Path root;

    private Path folder;

    @BeforeEach
    void makeFolders() throws IOException {
        folder = Files.createDirectories(root.resolve("plans/rooms")).getParent();
    }

    @Test
    void aTextFileReadsAlikeHoweverItWasSaved() throws IOException {
        for (String text : List.of("####\n#$.+\n####\n", "\uFEFF\r\n  ####  \r\n  #$.+\r\n  ####\r\n\r\n", "$.+")) {
            Files.writeString(folder.resolve("rooms/a.txt"), text);
            Template template = read("'file': 'rooms\\\\a.txt', 'legend': {'$': 'merchant'}");
            assertEquals(ROWS, template.rows());
            assertEquals(List.of(TileMarker.of("merchant", 1, 1)), template.markers());
        }
    }

    @Test
    void aDrawingOrAFolderOfThemIsALibrary() throws IOException {
        Path rooms = folder.resolve("rooms");
        assertTrue(assertThrows(BadInputException.class, () -> PlanFiles.readTemplates(rooms))
                .getMessage()
                .contains("must hold from 1"));
        Path cell = Files.write(rooms.resolve("cell.TXT"), ROWS);
        Files.writeString(rooms.resolve("big hall.txt"), "...\n...");
        Files.writeString(rooms.resolve("._cell.txt"), "no room");
        Files.writeString(rooms.resolve("notes.md"), "no room");
        assertEquals(ROWS, PlanFiles.readTemplates(cell).get(0).rows());
        assertEquals(
                List.of("big hall", "cell"),
                PlanFiles.readTemplates(rooms).stream().map(Template::id).toList());
    }

    @Test
    void aFaultNamesTheLineOfTheTemplatesOwnFile() throws IOException {
        Path file = Files.writeString(folder.resolve("a.txt"), "\n####\n#.?#\n####\n");
        assertEquals(
                file + ", line 3: in the template 'a', row 3, column 3: the legend does not say what '?' stands for",
                refusal("'file': 'a.txt'"));
        assertTrue(refusal("'file': 'b.txt'").endsWith("b.txt: there is no such file or folder"));
        assertTrue(refusal("'file': 'rooms'").endsWith("rooms is not a file"));
        assertTrue(refusal("'file': 'a.txt', 'rows': ['.']").endsWith("not both"));
        Files.writeString(file, ".".repeat(300_000));
        assertTrue(refusal("'file': 'a.txt'").contains("too large"));
    }

    @Test
    void aTiledMapIsHeldWholeByWhatIsSaved() throws IOException {
        Path map = Files.writeString(folder.resolve("rooms/a.TMX"), """
                <map orientation="orthogonal" width="2" height="1" tilewidth="8" tileheight="8">
                 <properties><property name="music" value="drip"/><property name="light" value="dim"/></properties>
                 <tileset firstgid="1" name="t" tilewidth="8" tileheight="8" tilecount="1" columns="1">
                  <image source="t.png" width="8" height="8"/>
                 </tileset>
                 <layer name="floor"><data encoding="csv">1,1</data></layer>
                </map>""");
        Template template = read("'file': 'rooms/a.TMX', 'properties': {'light': 'dark'}");
        assertEquals(List.of("####", "#..#", "####"), template.rows());
        assertEquals(CustomProperties.NONE.with("music", "drip").with("light", "dark"), template.properties());
        assertFalse(template.art().isEmpty());

        Plan plan = Plan.parse("hall").toBuilder().template(template).build();
        Files.delete(map);
        try (OutputStream out = Files.newOutputStream(root.resolve("saved.json"))) {
            PlanFiles.write(plan, out);
        }
        assertEquals(plan, PlanFiles.readPlan(root.resolve("saved.json")));
    }

    @Test
    void everyFileThatWasReadIsTold() throws IOException {
        Path rows = Files.write(folder.resolve("a.txt"), ROWS);
        Path library = write("'file': 'a.txt'");
        Path recipe = root.resolve("recipe.json");
        DataNode.Place place = new DataNode.Place("recipe.json", 1, "");
        FileParams named = new FileParams(recipe, param -> Optional.empty());
        named.read("templates", new TemplatesType(), DataNode.of("plans/library.json", place));
        assertEquals(List.of(recipe, library, rows), named.inputs);

        FileParams inline = new FileParams(library, param -> Optional.empty());
        assertEquals(
                ROWS,
                inline.read("templates", new TemplatesType(), DataFiles.readJson(library))
                        .get(0)
                        .rows());
        assertEquals(List.of(library, rows), inline.inputs);
    }

    @Test
    void noPathLeadsOutOfThePlansFolder() throws IOException {
        Path outside = Files.write(root.resolve("a.txt"), ROWS);
        for (String name : List.of(
                "../a.txt",
                "rooms/../../a.txt",
                "..\\\\a.txt",
                outside.toString().replace('\\', '/'),
                "C:a.txt")) {
            assertTrue(refusal("'file': '" + name + "'").contains("stays within the folder"), name);
        }
    }

    @Test
    @DisabledOnOs(value = OS.WINDOWS, disabledReason = "links need a privilege there")
    void norDoesALink() throws IOException {
        Files.createSymbolicLink(folder.resolve("link.txt"), Files.write(root.resolve("a.txt"), ROWS));
        assertTrue(refusal("'file': 'link.txt'").contains("stays within the folder"));
    }

    @Test
    void theSamplesLieFlatAndHaveTemplatesEnough() {
        for (String name : List.of("lighthouse.json", "barracks.json")) {
            Plan plan = PlanFiles.readPlan(Path.of("../samples/plans", name));
            plan.requireFlat();
            TemplateChoice.check(plan, template -> 4);
        }
        assertEquals(
                4,
                PlanFiles.readTemplates(Path.of("../samples/plans/library.json"))
                        .size());
    }

    private Path write(String fields) throws IOException {
        return Files.writeString(
                folder.resolve("library.json"), ("{'templates': [{'id': 'a', " + fields + "}]}").replace('\'', '"'));
    }

    private Template read(String fields) throws IOException {
        return PlanFiles.readTemplates(write(fields)).get(0);
    }

    private String refusal(String fields) {
        return String.valueOf(
                assertThrows(BadInputException.class, () -> read(fields)).getMessage());
    }
}
