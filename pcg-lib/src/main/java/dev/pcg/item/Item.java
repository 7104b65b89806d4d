package dev.pcg.item;

import dev.pcg.data.DataNode;
import dev.pcg.data.DataWriter;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A rolled item. It is plain data with no tie to its table, so a saved one is not changed by edits to that.
 *
 * @param colour of its rarity, as {@code 0xRRGGBB}
 * @param stats the final values
 * @param affixes its prefixes and then its suffixes, or the one bonus of a unique
 * @param flavour a unique's line of lore, and otherwise empty
 */
public record Item(
        String name,
        String base,
        String baseName,
        String type,
        String rarity,
        int colour,
        int level,
        List<Value> stats,
        List<Bonus> affixes,
        String flavour) {
    public record Value(Stat stat, double value) {
        /** Such as "Damage: 14". */
        public String line() {
            return stat.name() + ": " + Decimals.text(value) + stat.unit();
        }
    }

    /** An affix as it was rolled. */
    public record Bonus(String id, String name, AffixKind kind, List<Modifier> modifiers) {
        public Bonus {
            modifiers = List.copyOf(modifiers);
        }
    }

    public record Modifier(Stat stat, Op op, double value) {
        /** Such as "+3 Damage" or "12% increased Fire Rate". */
        public String line() {
            String size = Decimals.text(Math.abs(value));
            return op == Op.ADD
                    ? (value < 0 ? "-" : "+") + size + stat.unit() + " " + stat.name()
                    : size + (value < 0 ? "% reduced " : "% increased ") + stat.name();
        }
    }

    public Item {
        stats = List.copyOf(stats);
        affixes = List.copyOf(affixes);
    }

    /** Reads what {@link #write} wrote: the {@code content} of an export. */
    public static Item read(DataNode node) {
        return ItemFields.read(node);
    }

    /** A final stat, or 0 if it has none. */
    public double stat(String id) {
        Value found = find(stats, id);
        return found == null ? 0 : found.value;
    }

    /** The sum of its final stats, each times its stat's power: to one decimal, unless a stat has over two. */
    public double power() {
        double power = 0;
        int decimals = Decimals.USUAL;
        for (Value value : stats) {
            power += value.value * value.stat.power();
            decimals = Math.max(decimals, Decimals.of(value.value));
        }
        return decimals == Decimals.USUAL ? Math.round(10 * power) / 10.0 : Decimals.round(power, decimals);
    }

    /** Such as "Rare Longsword, level 12". */
    public String subtitle() {
        return Stat.title(rarity) + " " + baseName + ", level " + level;
    }

    public List<String> statLines() {
        return stats.stream().map(Value::line).toList();
    }

    public List<String> affixLines() {
        return affixes.stream()
                .flatMap(bonus -> bonus.modifiers.stream())
                .map(Modifier::line)
                .toList();
    }

    public void write(DataWriter out) {
        ItemFields.write(this, out);
    }

    static @Nullable Value find(List<Value> values, String id) {
        for (Value value : values) {
            if (value.stat.id().equals(id)) {
                return value;
            }
        }
        return null;
    }
}
