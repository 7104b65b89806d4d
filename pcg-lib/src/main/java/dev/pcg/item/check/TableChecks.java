package dev.pcg.item.check;

import dev.pcg.data.Names;
import dev.pcg.item.Affix;
import dev.pcg.item.AffixKind;
import dev.pcg.item.Base;
import dev.pcg.item.Behaviour;
import dev.pcg.item.Effect;
import dev.pcg.item.Items;
import dev.pcg.item.LootTable;
import dev.pcg.item.Op;
import dev.pcg.item.Rarity;
import dev.pcg.item.Span;
import dev.pcg.item.Stat;
import dev.pcg.item.TableContents;
import dev.pcg.item.Unique;
import dev.pcg.item.roll.Decimals;
import dev.pcg.item.roll.Wording;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** The errors that stop a table from being used, whether it came from a file or from Java. */
public final class TableChecks {
    public static final int MOST_ENTRIES = 20_000;
    public static final int MOST_AFFIXES_OF_A_KIND = 16;
    static final int MOST_RARITIES = 32;

    private final TableContents table;
    private final Errors errors = new Errors();
    private final Map<String, Stat> stats = new LinkedHashMap<>();
    private final Map<String, Behaviour> behaviours = new LinkedHashMap<>();
    private final Set<String> rarities;
    private final Set<String> types;
    private final Set<String> tags;

    private TableChecks(TableContents table) {
        this.table = table;
        errors.ids("stats", table.stats(), Stat::id);
        errors.ids("behaviours", table.behaviours(), Behaviour::id);
        table.stats().forEach(stat -> stats.put(stat.id(), stat));
        table.behaviours().forEach(behaviour -> behaviours.put(behaviour.id(), behaviour));
        rarities = errors.ids("rarities", table.rarities(), Rarity::id);
        types = new LinkedHashSet<>(table.types());
        tags = new LinkedHashSet<>(types);
        table.bases().forEach(base -> tags.addAll(base.tags()));
    }

    public static List<Finding> of(TableContents table) {
        TableChecks checks = new TableChecks(table);
        checks.checkAll();
        return checks.errors.findings;
    }

    private void checkAll() {
        errors.require(
                !table.rarities().isEmpty() && table.rarities().size() <= MOST_RARITIES,
                List.of("rarities"),
                "a table needs from 1 to " + MOST_RARITIES + " rarities");
        errors.require(!table.bases().isEmpty(), List.of("bases"), "a table needs at least one base");
        errors.require(
                Span.ALWAYS.contains(table.maxLevel()),
                List.of("maxLevel"),
                "levels run from 1 to " + LootTable.HIGHEST_LEVEL);
        Set<String> bases = errors.ids("bases", table.bases(), Base::id);
        errors.ids("affixes", table.affixes(), Affix::id);
        Set<String> uniques = errors.ids("uniques", table.uniques(), Unique::id);
        errors.each(
                List.of("stats"),
                table.stats(),
                (stat, at) -> errors.checkNumber(stat.power(), Finding.path(at, "power")));
        errors.each(
                List.of("behaviours"),
                table.behaviours(),
                (each, at) -> errors.checkNumber(each.power(), Finding.path(at, "power")));
        errors.each(List.of("rarities"), table.rarities(), this::checkRarity);
        errors.each(List.of("bases"), table.bases(), this::checkBase);
        errors.each(List.of("affixes"), table.affixes(), this::checkAffix);
        errors.each(List.of("uniques"), table.uniques(), (unique, at) -> {
            errors.checkChances(unique.weight(), unique.levels(), at);
            errors.require(!unique.base().isEmpty(), Finding.path(at, "base"), "a unique needs a base");
            errors.refer("base", unique.base(), bases, Finding.path(at, "base"));
            errors.referToAll("rarity", unique.rarities(), rarities, Finding.path(at, "rarities"));
            checkEffects(unique.effects(), at);
        });
        table.names()
                .second()
                .keySet()
                .forEach(type -> errors.refer("type", type, types, List.of("names", "second", type)));
        new DropChecks(table, errors, new DropChecks.Known(rarities, types, tags, uniques)).checkAll();
    }

    private void checkRarity(Rarity rarity, List<Object> at) {
        errors.checkChances(rarity.weight(), rarity.levels(), at);
        errors.checkCount(rarity.prefixes(), MOST_AFFIXES_OF_A_KIND, Finding.path(at, "prefixes"));
        errors.checkCount(rarity.suffixes(), MOST_AFFIXES_OF_A_KIND, Finding.path(at, "suffixes"));
        Span total = rarity.affixes();
        if (total != null) {
            errors.checkCount(total, 2 * MOST_AFFIXES_OF_A_KIND, Finding.path(at, "affixes"));
            errors.require(
                    total.min() > total.max()
                            || rarity.total().min() <= rarity.total().max(),
                    Finding.path(at, "affixes"),
                    "no numbers of its prefixes and suffixes add up to this");
        }
        errors.require(
                rarity.multiplier() > 0 && rarity.multiplier() <= 100,
                Finding.path(at, "multiplier"),
                "a multiplier is above 0, and at most 100");
        if (rarity.style() == Rarity.Style.NAMED) {
            table.bases().stream()
                    .filter(base -> !base.stacks() && table.admits(base, rarity))
                    .map(Base::type)
                    .distinct()
                    .forEach(type -> errors.require(
                            !table.names().first().isEmpty()
                                    && !table.names().secondFor(type).isEmpty(),
                            Finding.path(at, "style"),
                            "named items need words in names.first, and in names.second for " + Names.quote(type)));
        }
    }

    private void checkBase(Base base, List<Object> at) {
        errors.checkChances(base.weight(), base.levels(), at);
        errors.require(!base.name().isBlank(), Finding.path(at, "name"), "the name is empty");
        errors.require(
                !base.type().isBlank() && !base.type().equals(Items.ANY),
                Finding.path(at, "type"),
                "a type must be a word other than 'any'");
        errors.referToAll("rarity", base.rarities(), rarities, Finding.path(at, "rarities"));
        errors.require(
                base.stack() >= 1 && base.stack() <= Base.LARGEST_STACK,
                Finding.path(at, "stack"),
                "a stack holds from 1 to " + Base.LARGEST_STACK);
        base.stats().keySet().forEach(stat -> {
            referToStat(stat, Finding.path(at, "stats", stat));
            checkValues(base.range(stat), List.of(stat), Finding.path(at, "stats", stat));
        });
        base.perLevel().forEach((stat, growth) -> errors.checkNumber(growth, Finding.path(at, "perLevel", stat)));
        Stream.concat(base.perLevel().keySet().stream(), base.highest().keySet().stream())
                .forEach(stat -> errors.require(
                        base.stats().containsKey(stat),
                        Finding.path(at, "perLevel", stat),
                        "give " + Names.quote(stat) + " a value to start from, even if that is 0"));
        errors.each(Finding.path(at, "modifiers"), base.effects(), (effect, place) -> {
            checkEffect(effect, place);
            errors.require(
                    effect.range() != null || effect.tiers().isEmpty(),
                    Finding.path(place, "range"),
                    "a base always has its modifiers, so this needs a range beside its tiers");
        });
    }

    private void checkAffix(Affix affix, List<Object> at) {
        errors.checkChances(affix.weight(), affix.levels(), at);
        errors.require(
                affix.kind() == AffixKind.PREFIX || affix.kind() == AffixKind.SUFFIX,
                Finding.path(at, "kind"),
                "an affix is a prefix or a suffix");
        errors.referToAll("type", affix.types(), types, Finding.path(at, "types"));
        errors.referToAll("tag", affix.tags(), tags, Finding.path(at, "tags"));
        errors.referToAll("tag", affix.notTags(), tags, Finding.path(at, "notTags"));
        errors.referToAll("rarity", affix.rarities(), rarities, Finding.path(at, "rarities"));
        errors.each(Finding.path(at, "tagWeights"), affix.tagWeights(), (rule, place) -> {
            errors.refer("tag", rule.tag(), tags, Finding.path(place, "tag"));
            errors.checkChances(rule.weight(), Span.ALWAYS, place);
        });
        checkEffects(affix.effects(), at);
    }

    private void checkEffects(List<Effect> effects, List<Object> owner) {
        errors.require(!effects.isEmpty(), Finding.path(owner, "modifiers"), "it needs at least one modifier");
        errors.each(Finding.path(owner, "modifiers"), effects, this::checkEffect);
    }

    private void checkEffect(Effect effect, List<Object> at) {
        List<String> changed = effect.stats();
        if (effect.behaviour().isEmpty()) {
            errors.require(
                    !effect.ranges().isEmpty(),
                    Finding.path(at, "tiers"),
                    "give its values as a range, or as tiers by rarity");
            errors.require(!changed.isEmpty() && !changed.contains(""), Finding.path(at, "stat"), "'stat' is empty");
            errors.require(
                    new LinkedHashSet<>(changed).size() == changed.size(),
                    Finding.path(at, "stat"),
                    "it names a stat twice");
            changed.forEach(stat -> referToStat(stat, Finding.path(at, "stat")));
        } else {
            errors.require(
                    changed.isEmpty() && effect.op() == Op.ADD,
                    Finding.path(at, "behaviour"),
                    "a modifier that grants a behaviour has no stat or op; make it two modifiers");
            if (!behaviours.isEmpty()) {
                errors.refer("behaviour", effect.behaviour(), behaviours.keySet(), Finding.path(at, "behaviour"));
            }
        }
        List<String> added = effect.op() == Op.ADD ? changed : List.of();
        if (effect.range() != null) {
            checkValues(effect.range(), added, Finding.path(at, "range"));
        }
        effect.tiers().forEach((rarity, span) -> {
            errors.refer("rarity", rarity, rarities, Finding.path(at, "tiers", rarity));
            checkValues(span, added, Finding.path(at, "tiers", rarity));
        });
        errors.checkNumber(effect.perLevel(), Finding.path(at, "perLevel"));
        checkParams(effect, at);
    }

    private void checkParams(Effect effect, List<Object> at) {
        effect.params().forEach((name, param) -> {
            List<Object> place = Finding.path(at, "params", name);
            errors.require(
                    !name.equals(Wording.VALUE),
                    place,
                    "'value' is the modifier's own; give the parameter another name");
            errors.require(
                    (param.range() == null) != param.words().isEmpty(), place, "a parameter has a range or words");
            if (param.range() != null) {
                errors.checkSpan(param.range(), place);
            }
        });
        String wording = effect.behaviour().isEmpty()
                ? stats.containsKey(effect.stat()) ? Wording.of(effect, stats.get(effect.stat())) : effect.text()
                : Wording.of(effect, behaviours.getOrDefault(effect.behaviour(), Behaviour.of("")));
        Set<String> known = new LinkedHashSet<>(List.of(Wording.VALUE));
        known.addAll(effect.params().keySet());
        for (String name : Wording.namesIn(wording)) {
            errors.require(
                    known.contains(name),
                    Finding.path(at, "text"),
                    "its wording has " + Names.quote("{" + name + "}") + ", but it has no such parameter; it has "
                            + String.join(", ", known));
        }
    }

    /** Values that are finer than their stat would be rounded, perhaps to nothing. */
    private void checkValues(Span range, List<String> ofStats, List<Object> at) {
        errors.checkSpan(range, at);
        for (String id : ofStats) {
            int decimals = stats.containsKey(id) ? stats.get(id).decimals() : Stat.AS_WRITTEN;
            errors.require(
                    decimals == Stat.AS_WRITTEN || (fits(range.min(), decimals) && fits(range.max(), decimals)),
                    at,
                    Names.quote(id) + " has " + decimals + " decimals, and this has more");
        }
    }

    private static boolean fits(double value, int decimals) {
        return Decimals.round(value, decimals) == Decimals.round(value, Decimals.of(value));
    }

    private void referToStat(String stat, List<Object> at) {
        if (!stats.isEmpty()) {
            errors.refer("stat", stat, stats.keySet(), at);
        }
    }
}
