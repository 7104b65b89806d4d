package dev.pcg.item.balance;

import dev.pcg.batch.Distribution;
import dev.pcg.batch.Histogram;
import dev.pcg.item.Item;
import dev.pcg.item.LootTable;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Counts of many items, in memory that does not grow with their number. Not for sharing between threads. */
public final class Tally {
    private final Map<String, Long> rarities = new LinkedHashMap<>();
    private final Map<String, Long> types = new LinkedHashMap<>();
    private final Map<String, Long> affixes = new LinkedHashMap<>();
    private final Map<String, Long> bases = new LinkedHashMap<>();
    private final Distribution power = new Distribution("power");

    public Tally(LootTable table) {
        table.contents().rarities().forEach(rarity -> rarities.put(rarity.id(), 0L));
        table.contents().types().forEach(type -> types.put(type, 0L));
        table.contents().bases().forEach(base -> bases.put(base.id(), 0L));
    }

    public void add(Item item) {
        rarities.merge(item.rarity(), 1L, Long::sum);
        types.merge(item.type(), 1L, Long::sum);
        item.affixes().forEach(bonus -> affixes.merge(bonus.id(), 1L, Long::sum));
        bases.merge(item.base(), (long) item.count(), Long::sum);
        power.add(item.power());
    }

    public long count() {
        return power.count();
    }

    /** How many there were of each base, counting all that a stack holds. */
    public Map<String, Long> bases() {
        return Collections.unmodifiableMap(bases);
    }

    public double meanPower() {
        return power.mean();
    }

    /** Rarity, type and power, and the affixes from the commonest down. */
    public List<Histogram> histograms() {
        Map<String, Long> commonest = new LinkedHashMap<>();
        affixes.entrySet().stream()
                .sorted(Map.Entry.<String, Long>comparingByValue().reversed())
                .forEach(entry -> commonest.put(entry.getKey(), entry.getValue()));
        return List.of(
                new Histogram("rarity", new LinkedHashMap<>(rarities)),
                new Histogram("type", new LinkedHashMap<>(types)),
                power.histogram(),
                new Histogram("affix", commonest));
    }
}
