package dev.pcg.item.roll;

import dev.pcg.item.GameFields;
import dev.pcg.item.Item;
import dev.pcg.item.Op;
import dev.pcg.item.Stat;
import java.util.List;

/** Works out an item's stats from its base's and from its modifiers, whose stats must be the table's own objects. */
final class FinalStats {
    private final Stat[] stats;
    /** For each stat, its sum of adds and then its sum of percentages. */
    private final double[] sums;

    private int size;

    private FinalStats(int most) {
        stats = new Stat[most];
        sums = new double[2 * most];
    }

    /** The base's stats, then any that are added. A percentage of a stat that the item lacks adds none. */
    static List<Item.Value> of(Rulebook rules, List<Item.Value> base, Item.Bonus[] bonuses) {
        int most = base.size();
        for (Item.Bonus bonus : bonuses) {
            most += bonus.modifiers().size();
        }
        FinalStats all = new FinalStats(most);
        for (int i = 0; i < base.size(); i++) {
            all.start(base.get(i).stat(), base.get(i).value());
        }
        if (all.apply(bonuses, Op.ADD)) {
            all.apply(bonuses, Op.PERCENT);
        }
        Item.Value[] values = new Item.Value[all.size];
        for (int i = 0; i < values.length; i++) {
            values[i] =
                    new Item.Value(all.stats[i], rules.finalValue(all.stats[i], all.sums[2 * i], all.sums[2 * i + 1]));
        }
        return List.of(values);
    }

    /** Applies the modifiers of one op, and tells whether there were others. */
    @SuppressWarnings(
            "ReferenceEquality") // A table has one object for each stat, and this is the inner loop of rolling.
    private boolean apply(Item.Bonus[] bonuses, Op op) {
        boolean others = false;
        for (Item.Bonus bonus : bonuses) {
            List<Item.Modifier> modifiers = bonus.modifiers();
            for (int m = 0; m < modifiers.size(); m++) {
                Item.Modifier modifier = modifiers.get(m);
                if (modifier.op() != op
                        || (modifier.params() != GameFields.NONE
                                && !modifier.params().isEmpty())) {
                    others = true;
                    continue;
                }
                int at = 0;
                while (at < size && stats[at] != modifier.stat()) {
                    at++;
                }
                if (at < size) {
                    sums[op == Op.ADD ? 2 * at : 2 * at + 1] += modifier.value();
                } else if (op == Op.ADD) {
                    start(modifier.stat(), modifier.value());
                }
            }
        }
        return others;
    }

    private void start(Stat stat, double value) {
        stats[size] = stat;
        sums[2 * size] = value;
        sums[2 * size + 1] = 100;
        size++;
    }
}
