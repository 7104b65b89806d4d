package dev.pcg.portability;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.teavm.backend.javascript.JSModuleType;
import org.teavm.tooling.ConsoleTeaVMToolLog;
import org.teavm.tooling.TeaVMProblemRenderer;
import org.teavm.tooling.TeaVMTool;
import org.teavm.tooling.TeaVMToolException;
import org.teavm.vm.TeaVMOptimizationLevel;

/** Compiles {@link WebProgram} with no setting that the library would need, runs it in Node, and compares. */
final class WebCheck {
    private WebCheck() {}

    /** Takes the folder of the golden lists, and one for the script. */
    public static void main(String[] args) throws IOException, TeaVMToolException {
        Path script = Path.of(args[1], "program.js").toAbsolutePath();
        if (!compile(WebProgram.class, script)) {
            System.exit(1);
        }
        Process node = new ProcessBuilder("node", "-e", "require(process.argv[1]).main([])", script.toString())
                .redirectError(ProcessBuilder.Redirect.INHERIT)
                .start();
        Map<String, String> expected = golden(Path.of(args[0]));
        Scenarios.all().forEach((key, scenario) -> expected.put(key, scenario.get()));
        Map<String, String> found = new TreeMap<>();
        new String(node.getInputStream().readAllBytes(), UTF_8)
                .lines()
                .map(line -> line.split("\t", 2))
                .forEach(parts -> found.put(parts[0], parts[parts.length - 1]));

        Set<String> keys = new TreeSet<>(expected.keySet());
        keys.addAll(found.keySet());
        keys.removeIf(key -> Objects.equals(expected.get(key), found.get(key)));
        keys.forEach(key ->
                System.out.println(key + ": Node gives " + found.get(key) + ", and the JVM " + expected.get(key)));
        System.out.println("Web: " + keys.size() + " of " + expected.size() + " results differ in Node");
        System.exit(keys.isEmpty() ? 0 : 1);
    }

    private static boolean compile(Class<?> program, Path script) throws TeaVMToolException {
        TeaVMTool tool = new TeaVMTool();
        tool.setClassPath(Stream.of(System.getProperty("java.class.path").split(File.pathSeparator))
                .map(File::new)
                .toList());
        tool.setClassLoader(program.getClassLoader());
        tool.setMainClass(program.getName());
        tool.setTargetDirectory(script.getParent().toFile());
        tool.setTargetFileName(script.getFileName().toString());
        tool.setJsModuleType(JSModuleType.COMMON_JS);
        tool.setOptimizationLevel(
                TeaVMOptimizationLevel.valueOf(System.getenv().getOrDefault("PCG_TEAVM_LEVEL", "SIMPLE")));
        tool.setObfuscated(true);
        tool.generate();
        TeaVMProblemRenderer.describeProblems(
                tool.getDependencyInfo().getCallGraph(), tool.getProblemProvider(), new ConsoleTeaVMToolLog(false));
        return tool.getProblemProvider().getSevereProblems().isEmpty();
    }

    /** Each line's hash and geometry. */
    private static Map<String, String> golden(Path folder) throws IOException {
        Map<String, String> digests = new TreeMap<>();
        for (String list : List.of("golden.txt", "golden-geometry.txt")) {
            for (String line : Files.readAllLines(folder.resolve(list))) {
                String[] words = line.split(" ", -1);
                digests.merge(
                        String.join(" ", words[0], words[1], words[2]),
                        words[3],
                        (hash, geometry) -> hash + " " + geometry);
            }
        }
        return digests;
    }
}
