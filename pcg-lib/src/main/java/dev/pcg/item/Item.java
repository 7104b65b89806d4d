package dev.pcg.item;

import static dev.pcg.internal.Lists.toReadOnlyList;

import dev.pcg.data.BadInputException;
import dev.pcg.data.DataNode;
import dev.pcg.data.DataWriter;
import dev.pcg.item.format.ItemFields;
import dev.pcg.item.roll.Decimals;
import dev.pcg.item.roll.Power;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A rolled item. It is plain data with no tie to its table, so a saved one is not changed by edits to that.
 *
 * @param colour of its rarity, as {@code 0xRRGGBB}
 * @param stats the final values
 * @param affixes its prefixes and then its suffixes, or the one bonus of a unique
 * @param flavour a unique's line of lore, and otherwise empty
 * @param count the size of its stack
 * @param implicit the modifiers that its base always has, if there are any
 * @param baseStats its base's stats before any modifier, where they were rolled or grew with its level
 * @param fields the designer's own: those of its rarity, then its base's, then its unique's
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
        String flavour,
        int count,
        @Nullable Bonus implicit,
        List<Value> baseStats,
        GameFields fields) {
    public record Value(Stat stat, double value) {
        /** Such as "Damage: 14". */
        public String line() {
            return stat.name() + ": " + Decimals.text(value) + stat.unit();
        }
    }

    /**
     * An affix as it was rolled.
     *
     * @param locked whether {@link Crafting} leaves it alone
     */
    public record Bonus(
            String id,
            String name,
            AffixKind kind,
            List<Modifier> modifiers,
            List<Grant> behaviours,
            boolean locked,
            GameFields fields) {
        public Bonus {
            modifiers = List.copyOf(modifiers);
            behaviours = List.copyOf(behaviours);
        }

        /** One that only changes stats. */
        public Bonus(String id, String name, AffixKind kind, List<Modifier> modifiers) {
            this(id, name, kind, modifiers, List.of(), false, GameFields.NONE);
        }

        /** Its lines on a card: its modifiers, and then its behaviours. */
        public List<String> lines() {
            return Stream.concat(
                            modifiers.stream().map(Modifier::line),
                            behaviours.stream().map(Grant::line))
                    .filter(line -> !line.isEmpty())
                    .collect(toReadOnlyList());
        }

        Bonus withLock(boolean lock) {
            return new Bonus(id, name, kind, modifiers, behaviours, lock, fields);
        }
    }

    /**
     * A change to a stat.
     *
     * @param params if it has any, such as a skill, it is for the game to apply and is in no final stat
     * @param wording the designer's, or null for the usual. Of the stats that share one wording, all but the first have
     *     an empty one
     */
    public record Modifier(
            Stat stat,
            Op op,
            double value,
            GameFields params,
            @Nullable String wording) {
        /** One with no parameters, in the usual words. */
        public Modifier(Stat stat, Op op, double value) {
            this(stat, op, value, GameFields.NONE, null);
        }

        /** Such as "+3 Damage" or "12% increased Fire Rate". */
        public String line() {
            if (wording != null) {
                return wording;
            }
            String size = Decimals.text(Math.abs(value));
            return op == Op.ADD
                    ? (value < 0 ? "-" : "+") + size + stat.unit() + " " + stat.name()
                    : size + (value < 0 ? "% reduced " : "% increased ") + stat.name();
        }
    }

    /**
     * A behaviour as it was rolled.
     *
     * @param value its strength, such as a number of jumps; 1 if the table gives none
     * @param power what it adds to the item's
     */
    public record Grant(String id, double value, GameFields params, String line, double power) {}

    public Item {
        stats = List.copyOf(stats);
        affixes = List.copyOf(affixes);
        baseStats = List.copyOf(baseStats);
    }

    /** A single item of a base with fixed stats. */
    public Item(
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
        this(
                name,
                base,
                baseName,
                type,
                rarity,
                colour,
                level,
                stats,
                affixes,
                flavour,
                1,
                null,
                List.of(),
                GameFields.NONE);
    }

    /** Reads what {@link #write} wrote: the {@code content} of an export. */
    public static Item read(DataNode node) {
        return ItemFields.read(node);
    }

    /** A final stat, or 0 if it has none. */
    public double stat(String id) {
        for (Value value : stats) {
            if (value.stat.id().equals(id)) {
                return value.value;
            }
        }
        return 0;
    }

    /** Its implicit modifiers, if it has any, and then its affixes. */
    public List<Bonus> bonuses() {
        return implicit == null
                ? affixes
                : Stream.concat(Stream.of(implicit), affixes.stream()).collect(toReadOnlyList());
    }

    /** Every modifier of a stat, such as each "+2 to a skill". */
    public List<Modifier> modifiers(String stat) {
        return bonuses().stream()
                .flatMap(bonus -> bonus.modifiers.stream())
                .filter(modifier -> modifier.stat.id().equals(stat))
                .collect(toReadOnlyList());
    }

    /** Every behaviour that its base and its affixes grant. One that is granted twice is here twice. */
    public List<Grant> behaviours() {
        return bonuses().stream().flatMap(bonus -> bonus.behaviours.stream()).collect(toReadOnlyList());
    }

    /** A behaviour; of several grants of it, the first of the highest value. */
    public Optional<Grant> behaviour(String id) {
        Grant best = null;
        for (Bonus bonus : bonuses()) {
            for (Grant grant : bonus.behaviours) {
                best = grant.id.equals(id) && (best == null || grant.value > best.value) ? grant : best;
            }
        }
        return Optional.ofNullable(best);
    }

    /** Whether it has a behaviour. */
    public boolean has(String behaviour) {
        return behaviour(behaviour).isPresent();
    }

    /**
     * The sum of its final stats, of its modifiers with parameters and of its behaviours, each times its power: to one
     * decimal, unless a stat has over two.
     */
    public double power() {
        Power power = new Power();
        stats.forEach(value -> power.addStat(value.stat, value.value));
        for (Bonus bonus : bonuses()) {
            bonus.modifiers.forEach(each -> power.add(each.params.isEmpty() ? 0 : each.value * each.stat.power()));
            bonus.behaviours.forEach(grant -> power.add(grant.power));
        }
        return power.total();
    }

    /** Its name, with its count if that is not 1: "Gold \u00d7 25". */
    public String title() {
        return count == 1 ? name : name + " \u00d7 " + count;
    }

    /** Such as "Rare Longsword, level 12". */
    public String subtitle() {
        return Stat.title(rarity) + " " + baseName + ", level " + level;
    }

    public List<String> statLines() {
        return stats.stream().map(Value::line).collect(toReadOnlyList());
    }

    /** The lines of its implicit modifiers, and then of its affixes. */
    public List<String> affixLines() {
        return bonuses().stream().flatMap(bonus -> bonus.lines().stream()).collect(toReadOnlyList());
    }

    /** The same item in a stack of another size. */
    public Item withCount(int size) {
        if (size < 1 || size > Base.LARGEST_STACK) {
            throw new BadInputException("a stack holds from 1 to " + Base.LARGEST_STACK + ", not " + size);
        }
        return new Item(
                name, base, baseName, type, rarity, colour, level, stats, affixes, flavour, size, implicit, baseStats,
                fields);
    }

    /** The same item with another final value of a stat that it has, as when a charge is spent. Crafting undoes this. */
    public Item withStat(String id, double value) {
        List<Value> changed = new ArrayList<>(stats);
        changed.replaceAll(old -> old.stat.id().equals(id) ? new Value(old.stat, value) : old);
        return new Item(
                name, base, baseName, type, rarity, colour, level, changed, affixes, flavour, count, implicit,
                baseStats, fields);
    }

    public void write(DataWriter out) {
        ItemFields.write(this, out);
    }

    Item withAffixes(List<Bonus> others) {
        return new Item(
                name, base, baseName, type, rarity, colour, level, stats, others, flavour, count, implicit, baseStats,
                fields);
    }
}
