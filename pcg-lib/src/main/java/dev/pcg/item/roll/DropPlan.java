package dev.pcg.item.roll;

import dev.pcg.item.DropTable;
import dev.pcg.item.Pity;
import dev.pcg.item.Span;
import dev.pcg.random.WeightedChoice;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * A drop table at one level and luck and under one set of conditions, with only the entries that then apply.
 *
 * @param beside those that have a chance of their own
 * @param picks those that are drawn by weight
 * @param guarded in the plan that a drop starts from, the entries at any depth that have bad-luck protection
 */
public record DropPlan(DropTable table, List<Outcome> beside, WeightedChoice<Outcome> picks, List<Outcome> guarded) {
    /** What decides a plan. */
    public record Key(String drop, int level, double luck, Set<String> conditions) {}

    /**
     * An entry, which gives items, a table or neither.
     *
     * @param stack above 1, the count is that of one pile, in stacks of this size
     * @param pityKey its name in a {@link Pity}; empty if it has no protection
     */
    public record Outcome(
            DropTable.Entry entry,
            Span count,
            @Nullable ItemChoice items,
            @Nullable DropPlan table,
            int stack,
            String pityKey) {}

    /** A plan that always gives one item. */
    public static DropPlan of(ItemChoice items) {
        DropTable.Entry entry = DropTable.Entry.item(1, "", "").always();
        return new DropPlan(
                new DropTable("", Span.of(0), List.of(entry)),
                items.isEmpty() ? List.of() : List.of(new Outcome(entry, entry.count(), items, null, 1, "")),
                new WeightedChoice<>(List.of(), outcome -> 0),
                List.of());
    }

    public static String pityKey(DropTable table, DropTable.Entry entry) {
        return table.id() + "/" + entry.label();
    }
}
