package dev.pcg.bench;

import dev.pcg.Seed;
import dev.pcg.item.Affix;
import dev.pcg.item.AffixKind;
import dev.pcg.item.Base;
import dev.pcg.item.DropSource;
import dev.pcg.item.DropTable;
import dev.pcg.item.Effect;
import dev.pcg.item.Item;
import dev.pcg.item.LootTable;
import dev.pcg.item.Op;
import dev.pcg.item.Rarity;
import dev.pcg.item.Request;
import dev.pcg.item.Roller;
import dev.pcg.item.Span;
import dev.pcg.item.TableContents;
import dev.pcg.random.Rng;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;

/**
 * An item and a drop, from a table of 500 bases and 1,200 affixes. No Java library does this, so the peer is the usual way of
 * writing it. Both sides make the same whole items, with values, final stats and a name.
 */
@State(Scope.Thread)
public class ItemBenchmark {
    private static final int LEVEL = 60;
    private static final List<String> TYPES = List.of("sword", "bow", "staff", "helm", "armour", "ring");
    private static final int GROUPS_OF_A_KIND = 40;
    private static final int STATS = 30;

    private final Rng rng = new Rng(1);
    private final LootTable table = LootTable.of(contents(rng));
    private final Roller roller = table.roller(Request.atLevel(LEVEL));
    private final DropSource boss = table.source("boss", LEVEL);
    private final ScanningLoot scanning = new ScanningLoot(table.contents(), LEVEL);

    @Benchmark
    @Work(value = "One item from 500 bases and 1,200 affixes", peer = "A scan of the weights", goals = 5)
    public Item oursItem() {
        return roller.roll(rng);
    }

    @Benchmark
    public Item peerItem() {
        return scanning.item("", rng);
    }

    @Benchmark
    @Work(value = "One drop from that table, three tables deep", peer = "A scan of the weights", goals = 5)
    public List<Item> oursDrop() {
        return boss.roll(Seed.of(rng.nextLong()));
    }

    @Benchmark
    public List<Item> peerDrop() {
        return scanning.drop("boss", rng);
    }

    static TableContents contents(Rng rng) {
        List<Base> bases = new ArrayList<>();
        for (int i = 0; i < 500; i++) {
            bases.add(new Base(
                    "b" + i,
                    "Base " + i,
                    TYPES.get(i % TYPES.size()),
                    rng.between(1, 20),
                    Map.of("s0", 10.0, "s" + rng.between(1, STATS - 1), 2.0),
                    List.of(),
                    new Span(rng.between(1, 80), 100)));
        }
        List<Affix> affixes = new ArrayList<>();
        for (int i = 0; i < 1200; i++) {
            AffixKind kind = i % 2 == 0 ? AffixKind.PREFIX : AffixKind.SUFFIX;
            affixes.add(new Affix(
                    "a" + i,
                    "Affix " + i,
                    kind,
                    kind + "" + rng.below(GROUPS_OF_A_KIND),
                    rng.between(10, 200),
                    List.of(rng.pick(TYPES), rng.pick(TYPES), rng.pick(TYPES)),
                    List.of(),
                    new Span(rng.between(1, 80), 100),
                    List.of(Effect.of("s" + rng.below(STATS), i % 3 == 0 ? Op.PERCENT : Op.ADD, 1, 9))));
        }
        List<DropTable.Entry> gear =
                TYPES.stream().map(type -> DropTable.Entry.item(1, type, "")).toList();
        return TableContents.of(List.of(Rarity.of("magic", 3, 1, 1), Rarity.of("rare", 1, 3, 3)), bases, affixes)
                .withDrops(List.of(
                        new DropTable(
                                "boss",
                                Span.of(3),
                                List.of(DropTable.Entry.table(3, "chest"), DropTable.Entry.nothing(1))),
                        new DropTable(
                                "chest",
                                new Span(1, 2),
                                List.of(DropTable.Entry.table(3, "gear"), DropTable.Entry.nothing(1))),
                        new DropTable("gear", Span.of(1), gear)));
    }
}
