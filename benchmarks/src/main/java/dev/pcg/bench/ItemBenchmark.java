package dev.pcg.bench;

import dev.pcg.item.Affix;
import dev.pcg.item.AffixKind;
import dev.pcg.item.Base;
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
 * One item with a prefix and a suffix, from 1,000 affixes. No Java library does this, so the peer is the usual way of
 * writing it: filter the list, then scan the weights. It only picks the affixes; ours also rolls values, stats and a name.
 */
@State(Scope.Thread)
public class ItemBenchmark {
    private static final List<String> TYPES = List.of("weapon", "armour", "potion");
    private static final int LEVEL = 60;

    private final List<Base> bases = TYPES.stream()
            .map(type -> Base.of(type, type, type, Map.of("damage", 10.0, "speed", 2.0)))
            .toList();
    private final List<Affix> affixes = new ArrayList<>();
    private final Rng rng = new Rng(1);
    private final Roller roller;

    public ItemBenchmark() {
        for (int i = 0; i < 1000; i++) {
            affixes.add(new Affix(
                    "a" + i,
                    "Affix " + i,
                    i % 2 == 0 ? AffixKind.PREFIX : AffixKind.SUFFIX,
                    "g" + rng.below(80),
                    rng.between(10, 200),
                    List.of(rng.pick(TYPES), rng.pick(TYPES)),
                    List.of(),
                    new Span(rng.between(1, 80), 100),
                    List.of(Effect.of("s" + rng.below(30), Op.ADD, 1, 9))));
        }
        roller = LootTable.of(TableContents.of(List.of(Rarity.of("magic", 1, 1, 1)), bases, affixes))
                .roller(Request.atLevel(LEVEL));
    }

    @Benchmark
    @Work(value = "One item from 1,000 affixes", peer = "Filter and scan", goals = 10)
    public Item ours() {
        return roller.roll(rng);
    }

    @Benchmark
    public List<Affix> peer() {
        String type = rng.pick(bases).type();
        Affix prefix = pick(AffixKind.PREFIX, type, "");
        return List.of(prefix, pick(AffixKind.SUFFIX, type, prefix.group()));
    }

    private Affix pick(AffixKind kind, String type, String takenGroup) {
        List<Affix> pool = new ArrayList<>();
        double total = 0;
        for (Affix affix : affixes) {
            if (affix.kind() == kind
                    && affix.levels().min() <= LEVEL
                    && affix.levels().max() >= LEVEL
                    && affix.types().contains(type)
                    && !affix.group().equals(takenGroup)) {
                pool.add(affix);
                total += affix.weight();
            }
        }
        double roll = rng.nextDouble() * total;
        for (Affix affix : pool) {
            roll -= affix.weight();
            if (roll < 0) {
                return affix;
            }
        }
        return pool.get(pool.size() - 1);
    }
}
