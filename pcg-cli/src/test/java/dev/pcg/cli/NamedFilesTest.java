package dev.pcg.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/**
 * Files from a stranger lie in one folder, and the user's own beside it. Each test first shows that the stranger's file
 * works. To open the pipe would wait for ever, so the time limit shows that nothing has.
 */
@Tag("slow")
@EnabledOnOs({OS.LINUX, OS.MAC})
@Timeout(value = 2, unit = TimeUnit.MINUTES, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class NamedFilesTest {
    private static final String TILED = "dungeon --seed 1 --plan ~/plan.json --format tmx";

    @TempDir
    Path home;

    private Path folder;
    private Path pipe;

    @BeforeEach
    void makeTheFolders() throws Exception {
        folder = Files.createDirectory(home.resolve("received"));
        pipe = home.resolve("pipe");
        assertEquals(0, new ProcessBuilder("mkfifo", pipe.toString()).start().waitFor());
    }

    @Test
    void aTemplateStaysInThePlansFolder() throws IOException {
        Samples.copy("tiled", folder);
        Samples.copy("tiled", home.resolve("own"));
        Files.createSymbolicLink(folder.resolve("link.tmx"), home.resolve("own/shrine.tmx"));
        Files.createSymbolicLink(folder.resolve("linked"), home.resolve("own"));
        for (String name : List.of("../own/shrine.tmx", home + "/own/shrine.tmx", "link.tmx", "linked/shrine.tmx")) {
            refused(TILED, "plan.json", "shrine.tmx", name, "stays within the folder");
        }
    }

    @Test
    void aMapOpensNothingButTilesetsAndTemplates() throws IOException {
        Samples.copy("tiled", folder);
        Files.writeString(home.resolve("secret.xml"), "<settings password=\"hunter2\">hunter2</settings>");
        refused(TILED, "shrine.tmx", "cave.tsx", "../secret.xml", "expected a Tiled <tileset>");
        refused(TILED, "shrine.tmx", "cave.tsx", "../pipe", "not a file");
        refused(TILED, "shrine.tmx", "<object id=\"2\"", "<object template=\"../pipe\" id=\"2\"", "not a file");
        refused(TILED, "shrine.tmx", "cave.tsx", "/" + folder + "/cave.tsx", "another machine");
        refused(TILED, "cave.tsx", "cave.png", "/" + folder + "/cave.png", "another machine");
        assertEquals(0, changed(TILED, "cave.tsx", "cave.png", "../pipe").status(), "a picture is only named");
    }

    @ParameterizedTest
    @CsvSource({"shrine.tmx, <map", "cave.tsx, <tileset"})
    void xmlDeclaresAndFetchesNothing(String name, String root) throws IOException {
        Samples.copy("tiled", folder);
        String start = "<!DOCTYPE " + root.substring(1);
        for (String declared : List.of(
                "<!ENTITY a SYSTEM \"" + pipe.toUri() + "\">",
                "<!ENTITY % a SYSTEM \"" + pipe.toUri() + "\"> %a;",
                "<!ENTITY a \"many\">",
                "<!ATTLIST tile a CDATA \"many\">")) {
            refused(TILED, name, root, start + " [" + declared + "]>" + root, "Tiled writes none");
        }
        assertEquals(
                Run.of(folder, TILED).result(),
                changed(TILED, name, root, start + " SYSTEM \"" + pipe.toUri() + "\">" + root)
                        .result());
    }

    @Test
    void aKitsPiecesAndTheirUrisStayInItsFolder() throws IOException {
        Samples.copy("kits/keep", folder);
        Path own = Files.copy(folder.resolve("wall.glb"), home.resolve("own.glb"));
        Files.createSymbolicLink(folder.resolve("link.glb"), own);
        String command = "dungeon --seed 1 --rooms 2 --kit ~/kit.json";
        byte[] wall = Files.readAllBytes(own);
        for (String name : List.of(
                "../own.glb", "..\\\\own.glb", own.toString(), own.toUri().toString(), "link.glb")) {
            refused(command, "kit.json", "wall.glb", name, "outside the folder");
        }
        for (String uri : List.of(
                "../own.glb", "%2E%2E%2Fown.glb", own.toString(), own.toUri().toString(), "link.glb")) {
            Files.write(
                    folder.resolve("wall.glb"),
                    Containers.withJsonOfGlb(
                            wall, json -> replaced(json, "\"buffers\":[{", "\"buffers\":[{\"uri\":\"" + uri + "\",")));
            requireRefusal(Run.of(folder, command), "outside the folder");
        }
    }

    @Test
    void aThemeNamesNoFiles() throws IOException {
        Samples.copy("themes", folder);
        Files.copy(folder.resolve("sandstone.json"), home.resolve("own.json"));
        refused("theme ~/sandstone.json", "sandstone.json", "\"crypt\"", "\"../own.json\"", "unknown theme");
        refused(
                "theme ~/sandstone.json",
                "sandstone.json",
                "\"pattern\"",
                "\"file\": \"../pipe\", \"pattern\"",
                "unknown key 'file'");
    }

    @Test
    void aRecipeNamesNoDeviceAndNoOtherMachine() throws IOException {
        Samples.copy("masks", folder);
        Files.writeString(folder.resolve("a.json"), "{\"seed\": 1, \"params\": {\"mask\": \"skull.txt\"}}");
        String command = "grid --recipe ~/a.json";
        refused(command, "a.json", "skull.txt", "../pipe", "a device or a pipe");
        refused(command, "a.json", "\"skull.txt\"", "{\"source\": \"../pipe\", \"hash\": \"0\"}", "a device or a pipe");
        refused(command, "a.json", "skull.txt", "/" + folder + "/skull.txt", "another machine");
    }

    @Test
    void theSheetsOfATableAreItsFoldersOwnFiles() throws IOException {
        Samples.copy("loot/emberdeep", folder);
        Run.of(folder, "item --table ~").result();
        Path sheet = folder.resolve("names.csv");
        Files.createSymbolicLink(sheet, Files.move(sheet, home.resolve("own.csv")));
        requireRefusal(Run.of(folder, "item --table ~"), "leads out of");
        Files.delete(sheet);
        Files.move(pipe, sheet);
        requireRefusal(Run.of(folder, "item --table ~"), "a device or a pipe");
    }

    @Test
    void aWorkbookReadsOnlyItsOwnParts() throws IOException {
        byte[] workbook = Files.readAllBytes(FrozenFilesTest.FROZEN.resolve("libreoffice.xlsx"));
        Path file = Files.write(folder.resolve("table.xlsx"), workbook);
        String command = "item --table ~/table.xlsx";
        Run.of(folder, command).result();
        for (String target : List.of(pipe.toString(), pipe.toUri() + "\" TargetMode=\"External", "../../pipe")) {
            Files.write(
                    file,
                    Containers.withPartOfZip(
                            workbook,
                            "xl/_rels/workbook.xml.rels",
                            xml -> replaced(xml, "worksheets/sheet2.xml", target)));
            requireRefusal(Run.of(folder, command), "table.xlsx");
        }
        String entity = "?><!DOCTYPE a [<!ENTITY % b SYSTEM \"" + pipe.toUri() + "\"> %b;]>";
        for (String part : Containers.unzip(workbook).keySet()) {
            Files.write(file, Containers.withPartOfZip(workbook, part, xml -> replaced(xml, "?>", entity)));
            requireRefusal(Run.of(folder, command), "XML entities");
        }
    }

    private void refused(String command, String name, String old, String replacement, String cause) throws IOException {
        requireRefusal(changed(command, name, old, replacement), cause);
    }

    private Run changed(String command, String name, String old, String replacement) throws IOException {
        Run.of(folder, command).result();
        byte[] sound = Files.readAllBytes(folder.resolve(name));
        Files.write(folder.resolve(name), replaced(sound, old, replacement));
        Run run = Run.of(folder, command);
        Files.write(folder.resolve(name), sound);
        return run;
    }

    private static void requireRefusal(Run run, String cause) {
        assertEquals(List.of(2, ""), List.of(run.status(), run.out()), run.err());
        assertTrue(run.err().contains(cause) && !run.err().contains("hunter2"), run.err());
    }

    private static byte[] replaced(byte[] bytes, String old, String replacement) {
        String text = new String(bytes, UTF_8);
        int at = text.indexOf(old);
        return (text.substring(0, at) + replacement + text.substring(at + old.length())).getBytes(UTF_8);
    }
}
