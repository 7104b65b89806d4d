package dev.pcg.item.roll;

import dev.pcg.item.Base;
import dev.pcg.item.Item;
import dev.pcg.item.Rarity;
import dev.pcg.item.Unique;
import dev.pcg.random.Rng;
import dev.pcg.random.WeightedChoice;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/** All that one request or one entry of a drop table can give: a rarity by weight, and then a base or a unique. */
public final class ItemChoice {
    /**
     * What is asked for. Each text is empty for any.
     *
     * @param boost multiplies the weights of rarities
     */
    public record Key(
            String type,
            String tag,
            String base,
            String unique,
            String rarity,
            int level,
            double luck,
            Map<String, Double> boost) {
        /** Written out, since Java takes 15 ms to make a record's own the first time. */
        @Override
        public boolean equals(@Nullable Object other) {
            return other instanceof Key that
                    && type.equals(that.type)
                    && tag.equals(that.tag)
                    && base.equals(that.base)
                    && unique.equals(that.unique)
                    && rarity.equals(that.rarity)
                    && level == that.level
                    && Double.compare(luck, that.luck) == 0
                    && boost.equals(that.boost);
        }

        @Override
        public int hashCode() {
            return Objects.hash(type, tag, base, unique, rarity, level, luck, boost);
        }
    }

    private record Tier(double weight, WeightedChoice<ItemBlank> blanks) {}

    private final WeightedChoice<Tier> tiers;
    private final int size;

    ItemChoice(Rulebook rules, Key key) {
        List<Tier> all = new ArrayList<>();
        double fortune = 1;
        for (Rarity rarity : rules.contents().rarities()) {
            if ((key.rarity.isEmpty() || key.rarity.equals(rarity.id()))
                    && rarity.levels().contains(key.level)) {
                double weight =
                        key.rarity.isEmpty() ? fortune * rarity.weight() * key.boost.getOrDefault(rarity.id(), 1.0) : 1;
                all.add(new Tier(
                        weight, new WeightedChoice<>(blanks(rules, key, rarity), blank -> weightOf(blank, key))));
            }
            fortune *= 1 + key.luck;
        }
        all.removeIf(tier -> tier.blanks.isEmpty());
        // What is asked for by name is given even if none of its rarities has any weight.
        boolean named = !key.base.isEmpty() || !key.unique.isEmpty();
        tiers = named && all.stream().allMatch(tier -> tier.weight == 0)
                ? new WeightedChoice<>(all.subList(0, Math.min(1, all.size())), tier -> 1)
                : new WeightedChoice<>(all, Tier::weight);
        size = all.stream().mapToInt(tier -> tier.blanks.items().size()).sum();
    }

    public boolean isEmpty() {
        return tiers.isEmpty();
    }

    public Item roll(Rng rng) {
        return tiers.draw(rng).blanks.draw(rng).roll(rng);
    }

    /** Tells of each blank, with its chance. */
    public void forEach(BiConsumer<ItemBlank, Double> visit) {
        for (int t = 0; t < tiers.items().size(); t++) {
            WeightedChoice<ItemBlank> blanks = tiers.items().get(t).blanks;
            for (int b = 0; b < blanks.items().size(); b++) {
                visit.accept(blanks.items().get(b), tiers.chance(t) * blanks.chance(b));
            }
        }
    }

    int size() {
        return size;
    }

    private static double weightOf(ItemBlank blank, Key key) {
        Unique unique = blank.unique();
        return unique != null
                ? key.unique.isEmpty() ? unique.weight() : 1
                : key.base.isEmpty() ? blank.base().weight() : 1;
    }

    private static List<ItemBlank> blanks(Rulebook rules, Key key, Rarity rarity) {
        List<ItemBlank> blanks = new ArrayList<>();
        if (rarity.style() == Rarity.Style.UNIQUE) {
            for (Unique unique : key.unique.isEmpty() ? rules.uniquesOn(key.base) : List.of(rules.unique(key.unique))) {
                BaseRoll base = rules.base(unique.base());
                if (unique.levels().contains(key.level) && unique.suits(rarity) && meets(base.base(), key)) {
                    blanks.add(new ItemBlank(rules, base, rarity, key.level, unique));
                }
            }
        } else if (key.unique.isEmpty()) {
            for (BaseRoll base : key.base.isEmpty() ? rules.bases() : List.of(rules.base(key.base))) {
                if (meets(base.base(), key) && rules.contents().admits(base.base(), rarity)) {
                    blanks.add(new ItemBlank(rules, base, rarity, key.level, null));
                }
            }
        }
        return blanks;
    }

    private static boolean meets(Base base, Key key) {
        return base.levels().contains(key.level)
                && (key.type.isEmpty() || key.type.equals(base.type()))
                && (key.tag.isEmpty() || base.has(key.tag))
                && (key.base.isEmpty() || key.base.equals(base.id()));
    }
}
