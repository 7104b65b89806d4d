package dev.pcg.bench;

import dev.pcg.data.Names;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Measures, and puts each table in its place in the manual: after a line {@code <!-- NAME -->}, up to the next blank one. */
public final class Report {
    private static final Path PAGE = Path.of("docs/performance.md");

    private Report() {}

    public static void main(String[] args) throws Exception {
        if (args.length > 0 && args[0].equals("jmh")) {
            org.openjdk.jmh.Main.main(Arrays.copyOfRange(args, 1, args.length));
            return;
        }
        Map<String, Callable<String>> tables = new LinkedHashMap<>();
        tables.put("machine", Tables::machine);
        tables.put("peers", Tables::peers);
        tables.put("jobs", Tables::jobs);
        tables.put("steps", Tables::steps);
        tables.put("planets", Tables::planets);
        tables.put("starts", Commands::starts);
        tables.put("commands", Commands::longJobs);
        tables.put("viewer", () -> Commands.printedBy("pcg-viewer", "dev.pcg.viewer.FrameTimes"));
        tables.put("frames", () -> Commands.printedBy("game", "dev.pcg.game.engine.client.FrameTimes"));
        tables.put("lights", () -> Commands.printedBy("game", "dev.pcg.game.engine.render.LightTimes"));
        for (String name : args.length == 0 ? List.copyOf(tables.keySet()) : List.of(args)) {
            String table = Names.find("table", name, tables.entrySet(), Map.Entry::getKey)
                    .getValue()
                    .call()
                    .strip();
            System.out.println(table + "\n");
            Files.writeString(PAGE, withTable(Files.readString(PAGE), name, table));
        }
    }

    static String withTable(String page, String name, String table) {
        Matcher place =
                Pattern.compile("(?m)^(<!-- " + name + " -->\\R)(.+\\R)*").matcher(page);
        if (!place.find()) {
            throw new IllegalStateException(PAGE + " has no place for the table " + name);
        }
        return page.substring(0, place.end(1)) + table + "\n" + page.substring(place.end());
    }
}
