package dev.pcg.item;

import static dev.pcg.internal.Lists.toReadOnlyList;

import dev.pcg.Seed;
import dev.pcg.data.BadInputException;
import dev.pcg.data.Names;
import dev.pcg.item.roll.Rulebook;
import dev.pcg.item.roll.Workpiece;
import dev.pcg.random.Rng;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.stream.IntStream;

/**
 * Changes a table's items. Each operation gives a new item, and the same one for the same seed. Affixes are named by
 * their index in {@link Item#affixes}. What cannot be done throws a {@link BadInputException} that says why; the
 * {@code can} methods tell beforehand. Get one from {@link LootTable#crafting}.
 */
public final class Crafting {
    private final Rulebook rules;

    Crafting(Rulebook rules) {
        this.rules = rules;
    }

    /** Whether its rarity has room for another affix, and one is left that could roll. */
    public boolean canAdd(Item item) {
        return new Workpiece(rules, item).canAdd();
    }

    /** One more affix, by weight among the prefixes and suffixes that it has room for. */
    public Item add(Item item, Seed seed) {
        return change(item, seed, (piece, rng) -> require(piece.addAny(rng), item, "has room for no more affixes"));
    }

    /** One more prefix or suffix. */
    public Item add(Item item, AffixKind kind, Seed seed) {
        return change(
                item,
                seed,
                (piece, rng) ->
                        require(piece.add(kind, rng), item, "has room for no more of the kind " + Names.of(kind)));
    }

    /** The affix with an id, even one that is only crafted, as long as the item is one that it is for. */
    public Item add(Item item, String affix, Seed seed) {
        Affix named = rules.affix(affix);
        return change(
                item,
                seed,
                (piece, rng) -> require(piece.add(named, rng), item, "cannot take " + Names.quote(named.name())));
    }

    /** The item without one of its affixes. It keeps its rarity. */
    public Item remove(Item item, int affix) {
        requireLoose(item, affix);
        return change(item, Seed.of(0), (piece, rng) -> piece.remove(affix));
    }

    /** The item without one of its unlocked affixes, each equally likely. */
    public Item removeAny(Item item, Seed seed) {
        List<Integer> loose = IntStream.range(0, item.affixes().size())
                .filter(i -> isLoose(item.affixes().get(i)))
                .boxed()
                .collect(toReadOnlyList());
        require(!loose.isEmpty(), item, "has no affix that can be removed");
        return remove(item, seed.rng().pick(loose));
    }

    /** One affix drawn again among those that the others allow. The same may come back with new values; a unique's does. */
    public Item reroll(Item item, int affix, Seed seed) {
        requireUnlocked(item, affix);
        return change(item, seed, (piece, rng) -> piece.reroll(affix, rng));
    }

    /** Every unlocked affix drawn again, in a number drawn again. */
    public Item rerollAll(Item item, Seed seed) {
        return change(item, seed, Workpiece::rerollAll);
    }

    /** The same affixes, with new values for those that are not locked. */
    public Item rerollValues(Item item, Seed seed) {
        return change(item, seed, Workpiece::rerollValues);
    }

    /** The item with an affix that no operation removes or changes. */
    public Item lock(Item item, int affix) {
        return withLock(item, affix, true);
    }

    public Item unlock(Item item, int affix) {
        return withLock(item, affix, false);
    }

    /** Whether a later rarity admits its base and level, and has room for its affixes. */
    public boolean canUpgrade(Item item) {
        return !new Workpiece(rules, item).upgrades().isEmpty();
    }

    /** The item at the next rarity that it can have. It keeps its affixes and their values, and gains more as that rarity draws. */
    public Item upgrade(Item item, Seed seed) {
        List<Rarity> later = new Workpiece(rules, item).upgrades();
        require(!later.isEmpty(), item, "cannot be of a better rarity");
        return upgrade(item, later.get(0).id(), seed);
    }

    /** The same to a given later rarity. */
    public Item upgrade(Item item, String rarity, Seed seed) {
        Rarity wanted = rules.rarity(rarity);
        return change(item, seed, (piece, rng) -> {
            require(piece.upgrades().contains(wanted), item, "cannot be upgraded to " + Names.quote(rarity));
            piece.setRarity(wanted);
            piece.fill(rng);
        });
    }

    /** Whether two items are stacks that fit in one, or are of one type with neither a unique nor a stack. */
    public boolean canMerge(Item first, Item second) {
        Base base = rules.base(first.base()).base();
        if (base.stacks()) {
            return first.base().equals(second.base())
                    && first.rarity().equals(second.rarity())
                    && (long) first.count() + second.count() <= base.stack();
        }
        return first.type().equals(second.type())
                && new Workpiece(rules, first).takesAffixes()
                && new Workpiece(rules, second).takesAffixes();
    }

    /**
     * One item from two. It has the first's base and level, and the better rarity if it can. It takes the locked affixes of
     * the first, then those of the second, and then the rest in a random order, while they fit. Two stacks are added up.
     */
    public Item merge(Item first, Item second, Seed seed) {
        require(canMerge(first, second), first, "cannot be merged with " + Names.quote(second.name()));
        return rules.base(first.base()).base().stacks()
                ? first.withCount(first.count() + second.count())
                : change(first, seed, (piece, rng) -> piece.absorb(second, rng));
    }

    private Item change(Item item, Seed seed, BiConsumer<Workpiece, Rng> operation) {
        Workpiece piece = new Workpiece(rules, item);
        Rng rng = seed.rng();
        operation.accept(piece, rng);
        return piece.finish(rng);
    }

    private static Item withLock(Item item, int index, boolean locked) {
        List<Item.Bonus> affixes = new ArrayList<>(item.affixes());
        affixes.set(index, affix(item, index).withLock(locked));
        return item.withAffixes(affixes);
    }

    private static boolean isLoose(Item.Bonus bonus) {
        return !bonus.locked() && bonus.kind() != AffixKind.UNIQUE;
    }

    private static void requireLoose(Item item, int index) {
        requireUnlocked(item, index);
        require(isLoose(affix(item, index)), item, "is a unique, and keeps its modifiers");
    }

    private static void requireUnlocked(Item item, int index) {
        require(!affix(item, index).locked(), item, "has that affix locked");
    }

    private static Item.Bonus affix(Item item, int index) {
        require(index >= 0 && index < item.affixes().size(), item, "has no affix at index " + index);
        return item.affixes().get(index);
    }

    private static void require(boolean holds, Item item, String problem) {
        if (!holds) {
            throw new BadInputException(Names.quote(item.name()) + " " + problem);
        }
    }
}
