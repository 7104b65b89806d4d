package dev.pcg.manual;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assertions.fail;

import dev.pcg.Catalog;
import dev.pcg.cli.InProcess;
import dev.pcg.data.DataNode;
import dev.pcg.io.DataFiles;
import dev.pcg.io.RecipeFile;
import dev.pcg.item.LootTable;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.opentest4j.AssertionFailedError;

/** Reads each page as a user would: from the top, in an empty folder beside the samples. */
class ManualTest {
    @TempDir
    Path classes;

    static List<Page> pages() throws IOException {
        return Page.all();
    }

    static Stream<Page> pagesThatDraw() throws IOException {
        return pages().stream()
                .filter(page -> page.blocks().stream()
                        .filter(block -> block.language().equals("sh"))
                        .flatMap(block -> CommandLine.parseAll(block.code()).stream())
                        .anyMatch(Shell::needsGraphics));
    }

    @ParameterizedTest
    @MethodSource("pages")
    void everyBlockWorksApartFromDrawing(Page page) throws Exception {
        follow(page, new Shell(false));
    }

    @ParameterizedTest
    @MethodSource("pagesThatDraw")
    @Tag("slow")
    void everyBlockThatDrawsWorks(Page page) throws Exception {
        follow(page, new Shell(true));
    }

    /** A block in {@code text} is for what is not to be run: a synopsis, or output. */
    private void follow(Page page, Shell shell) throws Exception {
        startAfresh();
        for (Page.Block block : page.blocks()) {
            switch (block.language()) {
                case "sh" -> shell.run(block.code());
                case "java" -> JavaSnippet.run(block.code(), classes);
                case "json" -> open(block);
                case "csv" -> save(block);
                case "xml" -> assertQuotes(block, "samples/plain/pom.xml");
                case "kotlin" -> assertQuotes(block, "samples/plain/build.gradle.kts");
                case "python" ->
                    assertQuotes(
                            block,
                            block.code().contains("Popen") ? "samples/scripts/stream.py" : "samples/scripts/once.py");
                case "js" -> assertQuotes(block, "samples/scripts/stream.mjs");
                case "text" -> assertFalse(block.code().isBlank());
                default -> fail("a block must be sh, java, json, csv, xml, kotlin, python, js or text: " + block);
            }
        }
    }

    @ParameterizedTest
    @MethodSource("pages")
    void everyCommandInItsProseHasTheFlagsThatItIsGiven(Page page) {
        for (String line : page.find("`(?:\\./)?pcg ([a-z][^`]*)`")) {
            List<String> words = new ArrayList<>(List.of(line.split(" ")).stream()
                    .takeWhile(word -> word.matches("[a-z]+"))
                    .toList());
            // A plugin's generator exists only once its jar is built, which packaging/check does.
            words.subList(line.contains("--plugin") ? 1 : words.size(), words.size())
                    .clear();
            words.add("--help");
            String help = new String(InProcess.run(words), UTF_8);
            Pattern.compile("--[a-z-]+")
                    .matcher(line)
                    .results()
                    .forEach(flag -> assertTrue(help.matches("(?s).*" + flag.group() + "[= ].*"), line));
        }
    }

    @ParameterizedTest
    @MethodSource("pages")
    void everyLinkLeadsSomewhere(Page page) {
        for (String link : page.find("(?:]\\(|src=\")(?!https?:)([^)\"]+)")) {
            String[] parts = link.split("#", 2);
            Path target = parts[0].isEmpty() ? page.file() : page.file().resolveSibling(parts[0]);
            assertTrue(
                    Files.exists(target)
                            && (parts.length == 1 || Page.read(target).anchors().contains(parts[1])),
                    link);
        }
    }

    /** Most viewers of Markdown hide a block's title, so the prose must say what to call the file. */
    @ParameterizedTest
    @MethodSource("pages")
    void everyFileThatItShowsIsNamedAndAnySampleIsCurrent(Page page) throws IOException {
        for (Page.Block block : page.blocks()) {
            if (block.title() != null) {
                String name = Path.of(block.title()).getFileName().toString();
                assertFalse(page.find("(" + Pattern.quote(name) + ")").isEmpty(), name);
                if (block.title().startsWith("samples/")) {
                    assertEquals(Files.readString(Page.CHECKOUT.resolve(block.title())), block.code());
                }
            }
        }
    }

    @Test
    void everyPageIsLinkedFromAnother() throws IOException {
        List<String> links = pages().stream()
                .flatMap(page -> page.find("]\\((?:docs/)?([\\w-]+\\.md)").stream())
                .toList();
        assertEquals(
                List.of("README.md"),
                pages().stream()
                        .map(page -> page.file().getFileName().toString())
                        .filter(name -> !links.contains(name))
                        .toList());
    }

    /** A synopsis has brackets and alternatives, so in prose only the quotes are judged. */
    @ParameterizedTest
    @MethodSource("pages")
    void noCommandInItsProseHasSingleQuotes(Page page) {
        assertEquals(
                List.of(),
                page.find("`([^`]*)`").stream()
                        .filter(code -> code.matches("((\\./)?pcg |-)(.*[ =])?'.*"))
                        .toList());
    }

    @Test
    void theExamplesInHelpSuitEveryShell() {
        List<String> commands = Pattern.compile("(?m)^  ([a-z]+)  ")
                .matcher(new String(InProcess.run(List.of("--help")), UTF_8))
                .results()
                .map(row -> row.group(1))
                .toList();
        List<String> examples = Stream.concat(
                        Stream.of(List.of("--help")), commands.stream().map(command -> List.of(command, "--help")))
                .flatMap(words -> new String(InProcess.run(words), UTF_8).lines())
                .filter(line -> line.startsWith("  pcg "))
                .toList();
        assertTrue(commands.contains("search") && examples.size() > commands.size(), examples::toString);
        examples.forEach(CommandLine::parse);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "pcg tunnels --seed '42'",
                "pcg search tunnels --where loops>2",
                "pcg search tunnels --where \"loops>2\"",
                "pcg ship -o {seed}.glb",
                "pcg galaxy --chunk 1,2,3",
                "pcg ship --seed \"$USER\"",
                "pcg list | head"
            })
    void aCommandThatSomeShellWouldChangeIsRefused(String line) {
        assertThrows(AssertionFailedError.class, () -> CommandLine.parse(line));
    }

    @Test
    void aWrongExampleWouldFail() throws IOException {
        startAfresh();
        assertThrows(AssertionFailedError.class, () -> new Shell(false).run("pcg tunnels --roms 3"));
        assertThrows(AssertionFailedError.class, () -> new Shell(false).run("cat nothing.json\npcg list"));
        assertThrows(AssertionFailedError.class, () -> JavaSnippet.run("Tunnels.recipe();", classes));
        assertThrows(ReflectiveOperationException.class, () -> JavaSnippet.run("assert false;", classes));
    }

    /** One with a title is saved for the blocks after it. Any other is a loot table, a recipe, or at least JSON. */
    private static void open(Page.Block block) throws IOException {
        Path file = Files.writeString(Path.of(block.title() == null ? "untitled.json" : block.title()), block.code());
        DataNode json = DataFiles.readJson(file);
        if (json.child("rarities").isPresent()) {
            assertEquals(List.of(), LootTable.lint(json));
        } else if (json.child("generator").or(() -> json.child("recipe")).isPresent()) {
            RecipeFile.read(file, Catalog.load()).recipe().generate();
        }
    }

    private static void save(Page.Block block) throws IOException {
        Path file = Path.of(block.title());
        Files.createDirectories(file.toAbsolutePath().getParent());
        Files.writeString(file, block.code());
    }

    private static void assertQuotes(Page.Block block, String sample) throws IOException {
        String built = Files.readString(Page.CHECKOUT.resolve(sample)).replaceAll("[\\s;]", "");
        block.code()
                .lines()
                .forEach(line -> assertTrue(built.contains(line.replaceAll("[\\s;]", "")), sample + " lacks " + line));
    }

    private static void startAfresh() throws IOException {
        Path folder = Path.of("").toAbsolutePath();
        assertTrue(folder.endsWith("reader"), "it must be run by Maven, as it empties its working folder");
        try (Stream<Path> files = Files.walk(folder)) {
            for (Path file : files.skip(1).sorted(Comparator.reverseOrder()).toList()) {
                Files.delete(file);
            }
        }
        copy(Page.CHECKOUT.resolve("samples"), folder.resolve("samples"));
    }

    /** It leaves out what was built, which Maven may be writing at this moment. */
    private static void copy(Path from, Path to) throws IOException {
        Files.copy(from, to);
        if (Files.isDirectory(from)) {
            try (Stream<Path> entries = Files.list(from)) {
                for (Path entry :
                        entries.filter(each -> !each.endsWith("target")).toList()) {
                    copy(entry, to.resolve(entry.getFileName()));
                }
            }
        }
    }
}
