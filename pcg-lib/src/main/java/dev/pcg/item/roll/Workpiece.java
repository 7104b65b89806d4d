package dev.pcg.item.roll;

import static dev.pcg.internal.Lists.toReadOnlyList;

import dev.pcg.data.BadInputException;
import dev.pcg.data.Names;
import dev.pcg.item.Affix;
import dev.pcg.item.AffixKind;
import dev.pcg.item.Base;
import dev.pcg.item.Item;
import dev.pcg.item.Rarity;
import dev.pcg.random.Rng;
import dev.pcg.random.WeightedChoice;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;

/** An item while it is being crafted: its rarity and affixes change, within the rules by which it was rolled. */
public final class Workpiece {
    private final Rulebook rules;
    private final Item item;
    private final List<Item.Bonus> affixes;
    private ItemBlank blank;

    /** An item of another table is bad input. */
    public Workpiece(Rulebook rules, Item item) {
        this.rules = rules;
        this.item = item;
        affixes = new ArrayList<>(item.affixes());
        try {
            boolean isUnique = !affixes.isEmpty() && affixes.get(0).kind() == AffixKind.UNIQUE;
            blank = new ItemBlank(
                    rules,
                    rules.base(item.base()),
                    rules.rarity(item.rarity()),
                    item.level(),
                    isUnique ? rules.unique(affixes.get(0).id()) : null);
        } catch (BadInputException unknown) {
            throw new BadInputException(
                    "this table cannot give " + Names.quote(item.name()) + ": " + unknown.getMessage(), unknown);
        }
    }

    public Item finish(Rng rng) {
        affixes.sort(Comparator.comparing(Item.Bonus::kind));
        return blank.remake(item, affixes, rng);
    }

    public boolean takesAffixes() {
        return blank.unique() == null && !blank.base().stacks();
    }

    public boolean canAdd() {
        return freeWeight(AffixKind.PREFIX) + freeWeight(AffixKind.SUFFIX) > 0;
    }

    /** Each {@code add} tells whether it could. */
    public boolean addAny(Rng rng) {
        double prefixes = freeWeight(AffixKind.PREFIX);
        double all = prefixes + freeWeight(AffixKind.SUFFIX);
        return all > 0 && add(rng.nextDouble() < prefixes / all ? AffixKind.PREFIX : AffixKind.SUFFIX, rng);
    }

    public boolean add(AffixKind kind, Rng rng) {
        AffixPool.Candidate drawn = hasRoom(kind) ? blank.pool().drawBeside(takenGroups(), kind, rng) : null;
        return drawn != null && affixes.add(drawn.bonus().roll(item.level(), rng));
    }

    public boolean add(Affix affix, Rng rng) {
        return fits(affix)
                && isFor(affix)
                && affix.suits(blank.rarity())
                && affixes.add(rules.bonus(affix, blank.rarity()).roll(item.level(), rng));
    }

    public void remove(int index) {
        affixes.remove(index);
    }

    public void reroll(int index, Rng rng) {
        // Saved games and replays rely on the draws that follow this one.
        rng.nextLong();
        AffixKind kind = affixes.remove(index).kind();
        BonusRoll again = blank.uniqueBonus();
        if (again == null) {
            AffixPool.Candidate drawn = blank.pool().drawBeside(takenGroups(), kind, rng);
            if (drawn == null) {
                throw new BadInputException("this table has no " + Names.of(kind) + " for that item");
            }
            again = drawn.bonus();
        }
        affixes.add(index, again.roll(item.level(), rng));
    }

    public void rerollAll(Rng rng) {
        if (takesAffixes()) {
            affixes.removeIf(bonus -> !bonus.locked());
            fill(rng);
        } else {
            rerollValues(rng);
        }
    }

    /** An affix that was kept through an upgrade, and has no values for the new rarity, stays as it is. */
    public void rerollValues(Rng rng) {
        affixes.replaceAll(bonus -> {
            BonusRoll again = blank.uniqueBonus();
            if (again == null
                    && rules.groupOf(bonus.id()) >= 0
                    && rules.affix(bonus.id()).suits(blank.rarity())) {
                again = rules.bonus(rules.affix(bonus.id()), blank.rarity());
            }
            return again == null || bonus.locked() ? bonus : again.roll(item.level(), rng);
        });
    }

    /** The later rarities that it could have. */
    public List<Rarity> upgrades() {
        List<Rarity> all = rules.contents().rarities();
        return all.subList(all.indexOf(blank.rarity()) + 1, all.size()).stream()
                .filter(rarity -> takesAffixes()
                        && rarity.style() != Rarity.Style.UNIQUE
                        && rarity.levels().contains(item.level())
                        && rules.contents().admits(blank.base(), rarity)
                        && holds(rarity, count(AffixKind.PREFIX), count(AffixKind.SUFFIX)))
                .collect(toReadOnlyList());
    }

    public void setRarity(Rarity rarity) {
        blank = new ItemBlank(rules, blank.baseRoll(), rarity, item.level(), null);
    }

    /** Draws numbers of prefixes and suffixes, among those that have room for what it has, and adds affixes up to them. */
    public void fill(Rng rng) {
        WeightedChoice<AffixCounts> counts = new WeightedChoice<>(
                blank.pool().counts().items(),
                way -> way.prefixes() >= count(AffixKind.PREFIX) && way.suffixes() >= count(AffixKind.SUFFIX)
                        ? way.chance()
                        : 0);
        if (!counts.isEmpty()) {
            AffixCounts drawn = counts.draw(rng);
            fillTo(AffixKind.PREFIX, drawn.prefixes(), rng);
            fillTo(AffixKind.SUFFIX, drawn.suffixes(), rng);
        }
    }

    /** Takes the better rarity, and a mix of the two items' affixes. */
    public void absorb(Item other, Rng rng) {
        List<Item.Bonus> own = List.copyOf(affixes);
        affixes.removeIf(bonus -> !bonus.locked());
        upgrades().stream()
                .filter(rarity -> rarity.id().equals(other.rarity()))
                .findFirst()
                .ifPresent(this::setRarity);
        List<Item.Bonus> offered = new ArrayList<>(own);
        offered.removeIf(Item.Bonus::locked);
        other.affixes().stream()
                .filter(bonus -> rules.groupOf(bonus.id()) >= 0
                        && isFor(rules.affix(bonus.id()))
                        && rules.affix(bonus.id()).suits(blank.rarity()))
                .forEach(offered::add);
        rng.shuffle(offered);
        offered.sort(Comparator.comparing(bonus -> !bonus.locked()));
        for (Item.Bonus bonus : offered) {
            if (rules.groupOf(bonus.id()) < 0 ? hasRoom(bonus.kind()) : fits(rules.affix(bonus.id()))) {
                affixes.add(bonus);
            }
        }
        fillTo(AffixKind.PREFIX, blank.rarity().prefixes().min(), rng);
        fillTo(AffixKind.SUFFIX, blank.rarity().suffixes().min(), rng);
        for (boolean added = true;
                added && affixes.size() < blank.rarity().total().min(); ) {
            added = addAny(rng);
        }
    }

    private void fillTo(AffixKind kind, double wanted, Rng rng) {
        for (boolean added = true; added && count(kind) < wanted; ) {
            added = add(kind, rng);
        }
    }

    /** Whether an affix is meant for this base and level. */
    private boolean isFor(Affix affix) {
        Base base = blank.base();
        return affix.levels().contains(item.level())
                && (affix.crafted() ? affix.isFor(base) : affix.weightOn(base, blank.rarity()) > 0);
    }

    private boolean fits(Affix affix) {
        return hasRoom(affix.kind()) && !takenGroups().get(rules.groupOf(affix.id()));
    }

    private double freeWeight(AffixKind kind) {
        return hasRoom(kind) ? blank.pool().freeWeight(takenGroups(), kind, blank.base()) : 0;
    }

    private boolean hasRoom(AffixKind kind) {
        int prefixes = count(AffixKind.PREFIX) + (kind == AffixKind.PREFIX ? 1 : 0);
        int suffixes = count(AffixKind.SUFFIX) + (kind == AffixKind.SUFFIX ? 1 : 0);
        return takesAffixes() && prefixes + suffixes > affixes.size() && holds(blank.rarity(), prefixes, suffixes);
    }

    /** Whether a rarity has room for so many, and still for the fewest of each kind that it asks for. */
    private static boolean holds(Rarity rarity, int prefixes, int suffixes) {
        return prefixes <= rarity.prefixes().max()
                && suffixes <= rarity.suffixes().max()
                && Math.max(prefixes, rarity.prefixes().min())
                                + Math.max(suffixes, rarity.suffixes().min())
                        <= rarity.total().max();
    }

    private int count(AffixKind kind) {
        return (int) affixes.stream().filter(bonus -> bonus.kind() == kind).count();
    }

    private BitSet takenGroups() {
        BitSet taken = new BitSet();
        affixes.stream()
                .mapToInt(bonus -> rules.groupOf(bonus.id()))
                .filter(group -> group >= 0)
                .forEach(taken::set);
        return taken;
    }
}
