package dev.pcg.bench;

import dev.pcg.data.Names;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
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
        List<String> names = new ArrayList<>(List.of(args));
        String only = names.size() > 1 && names.get(0).equals("--only") ? names.remove(1) : "";
        names.remove("--only");
        Map<String, Callable<String>> tables = new LinkedHashMap<>();
        tables.put("machine", Tables::machine);
        tables.put("peers", () -> Tables.peers(only));
        tables.put("jobs", Tables::jobs);
        tables.put("steps", () -> Tables.steps(only));
        tables.put("textured", Tables::textured);
        tables.put("starts", Commands::starts);
        tables.put("commands", Commands::longJobs);
        tables.put("viewer", () -> Commands.printedBy("pcg-viewer", "dev.pcg.viewer.FrameTimes"));
        tables.put("frames", () -> Commands.printedBy("game", "dev.pcg.game.engine.client.FrameTimes"));
        tables.put("lights", () -> Commands.printedBy("game", "dev.pcg.game.engine.render.LightTimes"));
        for (String name : names.isEmpty() ? List.copyOf(tables.keySet()) : names) {
            String table = Names.find("table", name, tables.entrySet(), Map.Entry::getKey)
                    .getValue()
                    .call()
                    .strip();
            System.out.println(table + "\n");
            Files.writeString(PAGE, withTable(Files.readString(PAGE), name, table, !only.isEmpty()));
        }
    }

    /** If the table is partial, rows of the old one that it lacks are kept. A row goes by its first cell. */
    private static String withTable(String page, String name, String table, boolean isPartial) {
        Matcher place =
                Pattern.compile("(?m)^(<!-- " + name + " -->\\R)(.+\\R)*").matcher(page);
        if (!place.find()) {
            throw new IllegalStateException(PAGE + " has no place for the table " + name);
        }
        Map<String, String> rows = new LinkedHashMap<>();
        String old = isPartial ? page.substring(place.end(1), place.end()) : "";
        (old + table).lines().forEach(row -> rows.put(row.split("[|]", -1)[1], row));
        return page.substring(0, place.end(1)) + (isPartial ? String.join("\n", rows.values()) : table) + "\n"
                + page.substring(place.end());
    }
}
