package dev.pcg.item.roll;

import dev.pcg.item.Base;
import dev.pcg.item.Item;
import dev.pcg.item.Stat;
import dev.pcg.random.Rng;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A base, with its stats ready to roll. */
public final class BaseRoll {
    private final Base base;
    private final int kind;
    private final List<Item.Value> fixed;
    /** For each stat; null where it never changes. */
    private final @Nullable Dice[] dice;

    private final boolean varies;

    BaseRoll(Rulebook rules, Base base, int kind) {
        this.base = base;
        this.kind = kind;
        List<Item.Value> values = new ArrayList<>();
        dice = new Dice[base.stats().size()];
        base.stats().forEach((id, lowest) -> {
            Stat stat = rules.stat(id);
            if (base.highest().containsKey(id) || base.perLevel().containsKey(id)) {
                dice[values.size()] =
                        Dice.of(base.range(id), 1, base.perLevel().getOrDefault(id, 0.0), stat.decimals());
            }
            values.add(new Item.Value(stat, lowest));
        });
        fixed = List.copyOf(values);
        varies = Arrays.stream(dice).anyMatch(Objects::nonNull);
    }

    /** Bases that agree on this draw from the same affixes. */
    public static List<Object> signature(Base base) {
        return List.of(base.type(), base.tags(), base.stacks());
    }

    public Base base() {
        return base;
    }

    /** Its stats, each at its lowest. */
    public List<Item.Value> stats() {
        return fixed;
    }

    /** For the stat at an index; null if that never changes. */
    public @Nullable Dice dice(int index) {
        return dice[index];
    }

    /** Its signature, as a small number. */
    int kind() {
        return kind;
    }

    /** Empty if no stat ever changes. */
    List<Item.Value> roll(int level, Rng rng) {
        if (!varies) {
            return List.of();
        }
        Item.Value[] values = new Item.Value[dice.length];
        for (int i = 0; i < values.length; i++) {
            Dice own = dice[i];
            values[i] = own == null ? fixed.get(i) : new Item.Value(fixed.get(i).stat(), own.roll(level, rng));
        }
        return List.of(values);
    }
}
