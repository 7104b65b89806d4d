package dev.pcg.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.pcg.Catalog;
import dev.pcg.Generator;
import dev.pcg.data.DataNode;
import dev.pcg.io.DataFiles;
import dev.pcg.level.grid.Grid;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PcgTest {
    @TempDir
    Path folder;

    @Test
    void helpListSchemaAndCompletionKnowEveryParameter() {
        for (Generator<?> generator : Catalog.load().generators()) {
            assertTrue(run("--help").contains(generator.summary()));
            for (String line : List.of(
                    "help " + generator.id(),
                    "view " + generator.id() + " --help",
                    "search " + generator.id() + " --help",
                    "list",
                    "list --json",
                    "schema " + generator.id(),
                    "completion")) {
                String text = run(line);
                generator.params().forEach(param -> assertTrue(text.contains(param.name()), line + " lacks " + param));
            }
        }
    }

    @Test
    void aPlanHasASchemaAndIsNotTakenForARecipe() throws IOException {
        DataNode schema = DataFiles.readJson(Files.writeString(folder.resolve("schema.json"), run("schema plan")));
        run("dungeon --seed 1 -o ~/a.plan.json");
        assertTrue(schema.required("properties")
                .fields()
                .keySet()
                .containsAll(DataFiles.readJson(folder.resolve("a.plan.json"))
                        .fields()
                        .keySet()));
        assertTrue(Run.of(folder, "dungeon --recipe ~/a.plan.json").err().contains("with --plan"));
    }

    @Test
    void theExamplesInHelpWork() {
        for (Generator<?> generator : Catalog.load().generators()) {
            List<String> examples = run(generator.id() + " --help")
                    .lines()
                    .filter(line -> line.startsWith("  pcg "))
                    .toList();
            assertEquals(3, examples.size());
            examples.forEach(line -> run(line.substring(6)
                    .replaceAll("['\"]", "")
                    .replace("1..100", "1..2")
                    .replaceAll("(-o|--recipe) ", "$1 ~/")));
        }
    }

    @Test
    void inspectAgreesOnAnExportAndItsObj() {
        run("grid --seed 1 -o ~/a.json -o ~/a.obj");
        String triangles = "\"triangles\": " + Grid.recipe(1).generate().mesh().triangleCount() + ",";
        for (String file : List.of("a.json", "a.obj")) {
            String report = run("inspect --json ~/" + file);
            assertTrue(
                    report.contains(triangles)
                            && report.contains("\"closed\": true")
                            && report.contains("\"warnings\": []"),
                    report);
        }
    }

    @Test
    void aPluginGetsFlagsAndASchema() throws IOException {
        Path source = Files.writeString(folder.resolve("Dice.java"), """
                import dev.pcg.*; import dev.pcg.data.*; import dev.pcg.param.*; import java.util.List;
                public class Dice extends Generator<Dice.Roll> {
                    static final Param<Roll, Integer> SIDES = Param.of("sides", new IntType(1, 99), 6, "100% fair");
                    public record Roll(Recipe<?> recipe, int value) implements Content {
                        public Metrics metrics() { return Metrics.NONE; }
                        public void write(DataWriter out) { out.beginObject().name("rolled").value(value).endObject(); }
                    }
                    public Dice() { super("dice", "A 5% die", Roll.class, List.of(SIDES), List.of()); }
                    public Roll generate(Recipe<Roll> r, Progress p) { return new Roll(r, r.seed().rng().between(1, r.get(SIDES))); }
                }
                """);
        Files.writeString(
                Files.createDirectories(folder.resolve("c/META-INF/services")).resolve("dev.pcg.Generator"), "Dice");
        tool("javac", "-cp", System.getProperty("java.class.path"), "-d", folder + "/c", source.toString());
        tool("jar", "cf", folder + "/dice.jar", "-C", folder + "/c", ".");
        assertTrue(run("dice --sides 1 --plugin ~/dice.jar").contains("\"rolled\": 1"));
        assertTrue(run("--plugin=~/dice.jar schema dice").contains("\"maximum\": 99"));
        String help = run("dice --help --plugin ~/dice.jar");
        assertTrue(help.contains("100% fair") && help.contains("A 5% die"), help);
    }

    private static void tool(String name, String... args) {
        assertEquals(0, java.util.spi.ToolProvider.findFirst(name).orElseThrow().run(System.out, System.err, args));
    }

    private String run(String line) {
        return Run.of(folder, line).result();
    }
}
