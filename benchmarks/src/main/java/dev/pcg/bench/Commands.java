package dev.pcg.bench;

import dev.pcg.io.loot.LootFiles;
import dev.pcg.item.LootTable;
import dev.pcg.random.Rng;
import java.io.IOException;
import java.util.List;

/** The tables that come from running whole commands. */
final class Commands {
    private static final int STARTS = 12;
    private static final double START_GOAL = 5;
    private static final double BATCH_GOAL_BYTES = 300e6;

    private static final List<String> SMALL = List.of(
            "tunnels -o a.obj",
            "tunnels --rooms 12 --turn-cost 2 -o a.obj -o a.json",
            "grid -o a.tmx",
            "grid -o a.png",
            "dungeon -o a.json",
            "dungeon --plan samples/plans/lighthouse.json -o a.tmx",
            "ship -o a.glb",
            "crystal -o a.glb",
            "item -o a.json",
            "asteroid -o a.obj",
            "system -o a.json",
            "galaxy -o a.json");

    private static final List<String> BATCHES =
            List.of("ship --seeds 1..2000 -o {seed}.glb", "galaxy --seeds 1..2000 -o a.jsonl");

    private static final List<String> LONG = List.of(
            "tunnels --seeds 1..2000 -o {seed}.obj",
            "item --seeds 1..100000 -o a.jsonl",
            "tunnels --seed 7 --rooms 10000 -o a.glb",
            "grid --seed 7 --width 2048 --height 2048 -o a.json",
            "dungeon --seed 7 --rooms 300 --templates samples/rooms/crypt.json -o a.tmx",
            "dungeon --seed 7 --kit samples/kits/keep/kit.json --target godot -o a.glb",
            "cave --seed 7 -o a.glb",
            "planet --seed 7 -o a.glb",
            "ship --seed 7 --finish painted --target unity -o a.glb",
            "ship --seeds 1..100 --sheet a.png",
            "loot convert samples/loot/emberdeep -o a.xlsx",
            "loot odds samples/loot/emberdeep --from wyrm --level 30",
            "loot report samples/loot/emberdeep -o a.html",
            "search tunnels --seeds 1..20000 --where routeLength=300..",
            "play --mode raid --seed 7 --bot --headless --ticks 18000");

    /** These are given the table of {@link ItemBenchmark}, and the first writes what the others read. */
    private static final List<String> LARGE_TABLE = List.of(
            "loot convert large.json -o large.xlsx",
            "item --seed 7 --table large.xlsx -o a.json",
            "loot odds large.xlsx --from boss --level 60");

    /** The program that starts are measured against. */
    public static final class Hello {
        private Hello() {}

        public static void main(String[] args) {
            System.out.println("hello");
        }
    }

    private final Pace pace;

    Commands(Pace pace) {
        this.pace = pace;
    }

    String starts() throws IOException {
        Programs.Cost bare = Programs.cost(
                Programs.CHECKOUT,
                pace.runs(3 * STARTS),
                "'" + Programs.JAVA + "' -cp '" + Programs.OWN_CLASSES + "' '" + Hello.class.getName() + "'");
        Table table = new Table("Command", "Time", "Peak memory", "Times bare Java");
        table.row("A bare Java program", Table.time(bare.nanos()), Table.size(bare.bytes()), "");
        for (String words : SMALL) {
            Programs.Cost cost = Programs.cost(Programs.CHECKOUT, pace.runs(STARTS), "pcg " + words + " --seed $run");
            double ratio = cost.nanos() / bare.nanos();
            table.row(
                    Table.code("pcg " + words),
                    Table.time(cost.nanos()),
                    Table.size(cost.bytes()),
                    Table.times(ratio, ratio > START_GOAL));
        }
        return table.toString();
    }

    String batches() throws IOException {
        Table table = new Table("Command", "Then", "Now", "Peak memory then", "Now");
        for (String words : BATCHES) {
            Programs.Cost then = Programs.cost(Release.folder(), 1, paced(words));
            Programs.Cost now = Programs.cost(Programs.CHECKOUT, 1, paced(words));
            table.row(
                    Table.code("pcg " + words),
                    Table.time(then.nanos()),
                    Table.time(now.nanos()),
                    Table.size(then.bytes()),
                    Table.marked(Table.size(now.bytes()), now.bytes() > BATCH_GOAL_BYTES));
        }
        return table.toString();
    }

    String longJobs() throws IOException {
        Table table = new Table("Command", "Time", "Peak memory");
        for (String words : LONG) {
            addRow(words, paced(words), table);
        }
        try (Scratch folder = new Scratch()) {
            LootFiles.write(
                    LootTable.of(ItemBenchmark.contents(new Rng(1))),
                    folder.path().resolve("large.json"));
            for (String words : LARGE_TABLE) {
                addRow(words, "pcg " + words.replace(" large.", " '" + folder.path() + "'/large."), table);
            }
        }
        return table.toString();
    }

    private static void addRow(String words, String command, Table table) throws IOException {
        Programs.Cost cost = Programs.cost(Programs.CHECKOUT, 1, command);
        table.row(Table.code("pcg " + words), Table.time(cost.nanos()), Table.size(cost.bytes()));
    }

    /** A trial makes every large number small. */
    private String paced(String words) {
        return "pcg " + (pace == Pace.TRIAL ? words.replaceAll("\\d{3,}", "12") : words);
    }
}
