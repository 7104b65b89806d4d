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
        Pace pace = names.remove("--trial") ? Pace.TRIAL : Pace.FULL;
        Tables jmh = new Tables(pace, only);
        JobTables jobs = new JobTables(pace);
        Commands commands = new Commands(pace);
        if (names.remove("job")) {
            System.out.print(jobs.of(names));
            return;
        }
        Map<String, Callable<String>> tables = new LinkedHashMap<>();
        tables.put("machine", jmh::machine);
        tables.put("peers", jmh::peers);
        tables.put("release", jobs::release);
        tables.put("batches", commands::batches);
        tables.put("growth", jobs::growth);
        tables.put("textured", jobs::textured);
        tables.put("steps", jmh::steps);
        tables.put("starts", commands::starts);
        tables.put("commands", commands::longJobs);
        tables.put("viewer", () -> Programs.printedBy("pcg-viewer", "dev.pcg.viewer.FrameTimes"));
        tables.put("frames", Frames::table);
        tables.put("lights", () -> Programs.printedBy("game", "dev.pcg.game.engine.render.LightTimes"));
        for (String name : names.isEmpty() ? List.copyOf(tables.keySet()) : names) {
            long start = System.nanoTime();
            String table = Names.find("table", name, tables.entrySet(), Map.Entry::getKey)
                    .getValue()
                    .call()
                    .strip();
            System.out.println(
                    name + ", in " + Table.time((double) (System.nanoTime() - start)) + ":\n" + table + "\n");
            boolean isPartial = !only.isEmpty() && List.of("peers", "steps").contains(name);
            String page = withTable(Files.readString(PAGE), name, table, isPartial);
            if (pace == Pace.FULL) {
                Files.writeString(PAGE, page);
            }
        }
    }

    /** If the table is partial, rows of the old one that it lacks are kept. A row goes by its first cell. */
    private static String withTable(String page, String name, String table, boolean isPartial) {
        Matcher place =
                Pattern.compile("(?m)^(<!-- " + name + " -->\\R)(.+\\R)*").matcher(page);
        if (!place.find()) {
            throw new IllegalStateException(PAGE + " has no place for the table " + name);
        }
        String old = page.substring(place.end(1), place.end());
        return page.substring(0, place.end(1)) + (isPartial ? withRowsOf(old, table) : table) + "\n"
                + page.substring(place.end());
    }

    private static String withRowsOf(String old, String table) {
        Map<String, String> rows = new LinkedHashMap<>();
        (old + table).lines().forEach(row -> rows.put(row.split("[|]", -1)[1], row));
        return String.join("\n", rows.values());
    }
}
