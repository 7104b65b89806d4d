package dev.pcg.item;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.pcg.item.format.TableReader;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/** The documented rules of rolling, written again from a table's plain contents. */
final class Rules {
    private final TableContents table;
    private final Map<String, Affix> affixes;
    private final Map<String, Base> bases;

    Rules(TableContents table) {
        this.table = table;
        affixes = table.affixes().stream().collect(Collectors.toMap(Affix::id, affix -> affix));
        bases = table.bases().stream().collect(Collectors.toMap(Base::id, base -> base));
    }

    void check(Item item) {
        Rarity rarity = table.rarities().stream()
                .filter(each -> each.id().equals(item.rarity()))
                .findFirst()
                .orElseThrow();
        Base base = bases.get(item.base());
        assertTrue(base.levels().contains(item.level()) && rarity.levels().contains(item.level()));
        if (rarity.style() == Rarity.Style.UNIQUE) {
            Unique unique = table.uniques().stream()
                    .filter(each -> each.name().equals(item.name()))
                    .findFirst()
                    .orElseThrow();
            assertTrue(unique.base().equals(base.id())
                    && unique.levels().contains(item.level())
                    && item.affixes().size() == 1);
            checkValues(unique.effects(), item.affixes().get(0), rarity);
        } else {
            checkAffixes(item, base, rarity);
        }
        for (Item.Value value : item.stats()) {
            double[] sums = {base.stats().getOrDefault(value.stat().id(), 0.0), 0};
            item.affixes()
                    .forEach(bonus -> bonus.modifiers()
                            .forEach(each ->
                                    sums[each.op().ordinal()] += each.stat().equals(value.stat()) ? each.value() : 0));
            assertEquals(sums[0] * (1 + sums[1] / 100), value.value(), 0.0051);
        }
    }

    private void checkAffixes(Item item, Base base, Rarity rarity) {
        Set<String> groups = new HashSet<>();
        for (AffixKind kind : TableReader.KIND.constants()) {
            List<Item.Bonus> own = item.affixes().stream()
                    .filter(bonus -> bonus.kind() == kind)
                    .toList();
            for (Item.Bonus bonus : own) {
                Affix affix = affixes.get(bonus.id());
                assertTrue(
                        affix.kind() == kind && isAllowed(affix, base, item.level()) && groups.add(affix.group()),
                        item::toString);
                checkValues(affix.effects(), bonus, rarity);
            }
            Span count = kind == AffixKind.PREFIX ? rarity.prefixes() : rarity.suffixes();
            assertTrue(own.size() <= count.max());
            assertTrue(
                    own.size() >= count.min()
                            || table.affixes().stream()
                                    .noneMatch(affix -> affix.kind() == kind
                                            && isAllowed(affix, base, item.level())
                                            && !groups.contains(affix.group())),
                    item::toString);
        }
    }

    private static boolean isAllowed(Affix affix, Base base, int level) {
        if (!affix.levels().contains(level)
                || !(affix.types().isEmpty() || affix.types().contains(base.type()))) {
            return false;
        }
        for (Affix.TagWeight rule : affix.tagWeights()) {
            if (base.tags().contains(rule.tag()) || base.type().equals(rule.tag())) {
                return rule.weight() > 0;
            }
        }
        return affix.weight() > 0;
    }

    private static void checkValues(List<Effect> effects, Item.Bonus bonus, Rarity rarity) {
        assertEquals(effects.size(), bonus.modifiers().size());
        for (int i = 0; i < effects.size(); i++) {
            Span range = effects.get(i).range();
            double value = bonus.modifiers().get(i).value();
            double rounding = range.isWhole() ? 0.501 : 0.00501;
            assertTrue(value >= range.min() * rarity.multiplier() - rounding
                    && value <= range.max() * rarity.multiplier() + rounding);
        }
    }
}
