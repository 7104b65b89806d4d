package dev.pcg.item.format;

import static dev.pcg.internal.Lists.toReadOnlyList;

import dev.pcg.data.DataNode;
import dev.pcg.item.Affix;
import dev.pcg.item.AffixKind;
import dev.pcg.item.Base;
import dev.pcg.item.Behaviour;
import dev.pcg.item.DropTable;
import dev.pcg.item.Effect;
import dev.pcg.item.LootTable;
import dev.pcg.item.Op;
import dev.pcg.item.Problem;
import dev.pcg.item.RareNames;
import dev.pcg.item.Rarity;
import dev.pcg.item.Span;
import dev.pcg.item.Stat;
import dev.pcg.item.TableContents;
import dev.pcg.item.Unique;
import dev.pcg.item.check.Finding;
import dev.pcg.item.check.TableChecks;
import dev.pcg.param.ChoiceType;
import dev.pcg.param.ColourType;
import dev.pcg.param.IntType;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Reads a table's file as far as it can be read. */
public final class TableReader {
    static final int FORMAT = 1;
    public static final ChoiceType<AffixKind> KIND = new ChoiceType<>(List.of(AffixKind.PREFIX, AffixKind.SUFFIX));
    static final ChoiceType<Op> OP = ChoiceType.of(Op.class);
    static final ChoiceType<Rarity.Style> STYLE = ChoiceType.of(Rarity.Style.class);
    public static final IntType LEVEL = new IntType(1, LootTable.HIGHEST_LEVEL);
    static final IntType DECIMALS = new IntType(0, 12);
    static final IntType STACK = new IntType(1, Base.LARGEST_STACK);
    static final IntType PITY = new IntType(2, 100_000);

    /** For rarities with no colour of their own, in order. */
    private static final List<Integer> COLOURS = List.of(0xD8DCE3, 0x6CA2FF, 0xF2D24B, 0xF08A3C, 0xC77DFF, 0x4FD6A0);

    private final DataNode file;
    private final List<Finding> findings = new ArrayList<>();
    private final TableContents contents;
    private int rarities;

    public TableReader(DataNode file) {
        this.file = file;
        file.requireFormat(FORMAT);
        contents = Entry.read(file, List.of(), findings, this::readTable);
    }

    public TableContents contents() {
        return contents;
    }

    /** What reading found, and more, in the order of the file. */
    public List<Problem> problems(List<Finding> more) {
        // A field that could not be read has a stand-in, about which there is nothing more to say.
        Set<List<Object>> unread =
                new LinkedHashSet<>(findings.stream().map(Finding::path).collect(toReadOnlyList()));
        return Stream.concat(findings.stream(), more.stream().filter(finding -> !unread.contains(finding.path())))
                .map(finding -> finding.in(file))
                .distinct()
                .sorted(Comparator.comparing(Problem::sheet).thenComparingInt(Problem::line))
                .limit(Finding.MOST)
                .collect(toReadOnlyList());
    }

    private TableContents readTable(Entry table) {
        table.text("$schema", "");
        table.number("format", FORMAT);
        return new TableContents(
                table.optional("maxLevel", LEVEL::load).orElse(TableContents.USUAL_MAX_LEVEL),
                table.list("stats", TableReader::readStat),
                table.list("rarities", this::readRarity),
                table.list("bases", TableReader::readBase),
                table.list("affixes", TableReader::readAffix),
                table.list("uniques", TableReader::readUnique),
                table.object("names", names -> new RareNames(names.texts("first"), names.map("second", Entry::words)))
                        .orElse(RareNames.NONE),
                table.list("drops", TableReader::readDrop),
                table.list(
                        "behaviours",
                        each -> new Behaviour(each.text("id"), each.text("text", ""), each.number("power", 0))));
    }

    private static Stat readStat(Entry stat) {
        String id = stat.text("id");
        // A unit keeps the blank that parts it from its number.
        return new Stat(
                id,
                stat.text("name", Stat.title(id)),
                stat.optional("unit", Entry::printable).orElse(""),
                stat.number("power", 1),
                stat.optional("decimals", DECIMALS::load).orElse(Stat.AS_WRITTEN),
                stat.text("text", ""));
    }

    private Rarity readRarity(Entry rarity) {
        int usualColour = COLOURS.get(rarities++ % COLOURS.size());
        Optional<Span> total = rarity.optional("affixes", TableReader::readSpan);
        Span eitherKind = new Span(
                0,
                total.map(all -> Math.max(0, Math.min(Math.floor(all.max()), TableChecks.MOST_AFFIXES_OF_A_KIND)))
                        .orElse(0.0));
        return new Rarity(
                rarity.text("id"),
                rarity.number("weight", 1),
                rarity.optional("prefixes", TableReader::readSpan).orElse(eitherKind),
                rarity.optional("suffixes", TableReader::readSpan).orElse(eitherKind),
                rarity.number("multiplier", 1),
                rarity.optional("style", STYLE::load).orElse(Rarity.Style.AFFIXED),
                rarity.optional("colour", new ColourType()::load).orElse(usualColour),
                levels(rarity),
                total.orElse(null),
                rarity.ownFields());
    }

    private static Base readBase(Entry base) {
        Map<String, Double> lowest = new LinkedHashMap<>();
        Map<String, Double> highest = new LinkedHashMap<>();
        base.map("stats", TableReader::readSpan).forEach((stat, range) -> {
            lowest.put(stat, range.min());
            if (range.max() != range.min()) {
                highest.put(stat, range.max());
            }
        });
        Map<String, Double> perLevel = base.map("perLevel", DataNode::number);
        perLevel.values().removeIf(growth -> growth == 0);
        return new Base(
                base.text("id"),
                base.text("name"),
                base.text("type"),
                base.number("weight", 1),
                lowest,
                base.texts("tags"),
                levels(base),
                highest,
                perLevel,
                base.list("modifiers", TableReader::readEffect),
                base.oneOrMore("rarities"),
                base.optional("stack", TableReader::readStack).orElse(1),
                base.ownFields());
    }

    private static int readStack(DataNode node) {
        return node.isNumber() || node.isText() ? STACK.load(node) : node.truth() ? Base.LARGEST_STACK : 1;
    }

    private static Affix readAffix(Entry affix) {
        String id = affix.text("id");
        List<Affix.TagWeight> tagWeights = affix.list(
                "tagWeights",
                rule -> new Affix.TagWeight(rule.text("tag"), rule.required("weight", DataNode::number, 0.0)));
        return new Affix(
                id,
                affix.text("name"),
                affix.required("kind", KIND::load, AffixKind.PREFIX),
                affix.text("group", id),
                affix.number("weight", tagWeights.isEmpty() ? 100 : 0),
                affix.texts("types"),
                tagWeights,
                levels(affix),
                effects(affix),
                affix.oneOrMore("tags"),
                affix.oneOrMore("notTags"),
                affix.oneOrMore("rarities"),
                affix.truth("crafted"),
                affix.ownFields());
    }

    private static Unique readUnique(Entry unique) {
        return new Unique(
                unique.text("id"),
                unique.text("name"),
                unique.text("base"),
                unique.number("weight", 1),
                levels(unique),
                unique.text("flavour", ""),
                effects(unique),
                unique.oneOrMore("rarities"),
                unique.ownFields());
    }

    /** One modifier may be written in its owner itself, and several in a list. */
    private static List<Effect> effects(Entry owner) {
        return owner.has("modifiers") ? owner.list("modifiers", TableReader::readEffect) : List.of(readEffect(owner));
    }

    private static Effect readEffect(Entry effect) {
        List<String> stats = effect.oneOrMore("stat");
        if (!effect.has("stat") && !effect.has("behaviour")) {
            effect.note("stat", "'stat' is missing");
        }
        return new Effect(
                stats.isEmpty() ? "" : stats.get(0),
                effect.optional("op", OP::load).orElse(Op.ADD),
                effect.map("tiers", TableReader::readSpan),
                effect.optional("range", TableReader::readSpan)
                        .or(() -> Optional.of(Span.of(0)).filter(standIn -> effect.has("range")))
                        .orElse(null),
                stats.subList(Math.min(1, stats.size()), stats.size()),
                effect.text("behaviour", ""),
                effect.number("perLevel", 0),
                effect.map("params", TableReader::readParameter),
                effect.text("text", ""));
    }

    private static Effect.Parameter readParameter(DataNode node) {
        if (node.isText()) {
            return Effect.Parameter.of(Entry.word(node));
        }
        return node.child(0).filter(DataNode::isText).isPresent()
                ? new Effect.Parameter(null, Entry.words(node))
                : new Effect.Parameter(readSpan(node), List.of());
    }

    private static DropTable readDrop(Entry drop) {
        return new DropTable(
                drop.text("id"),
                span(drop, "rolls", 1),
                drop.list("entries", TableReader::readOutcome),
                drop.truth("distinct"),
                drop.map("boost", DataNode::number));
    }

    private static DropTable.Entry readOutcome(Entry entry) {
        String table = entry.text("table", "");
        DropTable.Gives gives = entry.truth("nothing")
                ? DropTable.Gives.NOTHING
                : table.isEmpty() ? DropTable.Gives.ITEM : DropTable.Gives.TABLE;
        boolean always = entry.truth("always");
        Optional<Double> chance = entry.optional("chance", DataNode::number);
        if (always && chance.isPresent()) {
            entry.note("chance", "an entry that always drops has no chance; leave out one of the two");
        } else if (chance.isPresent() && entry.has("weight")) {
            entry.note("weight", "an entry with a chance of its own is not drawn by weight; leave out one of the two");
        }
        return new DropTable.Entry(
                gives,
                // A chance of 0 must not turn an entry into one that is drawn by weight.
                entry.number("weight", chance.filter(own -> own == 0).isPresent() ? 0 : 1),
                table,
                entry.text("type", ""),
                entry.text("rarity", ""),
                entry.text("base", ""),
                entry.text("unique", ""),
                entry.text("tag", ""),
                span(entry, "count", 1),
                entry.number("perLevel", 0),
                always ? 1 : chance.orElse(0.0),
                levels(entry),
                entry.oneOrMore("when"),
                entry.optional("pity", PITY::load).orElse(0));
    }

    private static Span levels(Entry entry) {
        return new Span(
                entry.optional("minLevel", LEVEL::load).orElse(1),
                entry.optional("maxLevel", LEVEL::load).orElse(LootTable.HIGHEST_LEVEL));
    }

    private static Span span(Entry entry, String name, double usual) {
        return entry.optional(name, TableReader::readSpan).orElse(Span.of(usual));
    }

    private static Span readSpan(DataNode node) {
        if (node.isNumber()) {
            return Span.of(node.number());
        }
        if (node.child(1).isEmpty() || node.items().size() != 2) {
            throw node.error("expected a number, or [lowest, highest]");
        }
        return new Span(node.items().get(0).number(), node.items().get(1).number());
    }
}
