package dev.pcg.item;

import dev.pcg.data.DataNode;
import dev.pcg.param.ChoiceType;
import dev.pcg.param.ColourType;
import dev.pcg.param.IntType;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Reads a table's file as far as it can be read. */
final class TableReader {
    static final int FORMAT = 1;
    static final ChoiceType<AffixKind> KIND = new ChoiceType<>(List.of(AffixKind.PREFIX, AffixKind.SUFFIX));
    static final ChoiceType<Op> OP = ChoiceType.of(Op.class);
    static final ChoiceType<Rarity.Style> STYLE = ChoiceType.of(Rarity.Style.class);
    static final IntType LEVEL = new IntType(1, LootTable.HIGHEST_LEVEL);

    /** For rarities with no colour of their own, in order. */
    private static final List<Integer> COLOURS = List.of(0xD8DCE3, 0x6CA2FF, 0xF2D24B, 0xF08A3C, 0xC77DFF, 0x4FD6A0);

    private final DataNode file;
    private final List<Finding> findings = new ArrayList<>();
    private final TableContents contents;
    private int rarities;

    TableReader(DataNode file) {
        this.file = file;
        file.requireFormat(FORMAT);
        contents = Entry.read(file, List.of(), findings, this::readTable);
    }

    TableContents contents() {
        return contents;
    }

    /** What reading found, and more, in the order of the file. */
    List<Problem> problems(List<Finding> more) {
        // A field that could not be read has a stand-in, about which there is nothing more to say.
        Set<List<Object>> unread =
                new LinkedHashSet<>(findings.stream().map(Finding::path).toList());
        return Stream.concat(findings.stream(), more.stream().filter(finding -> !unread.contains(finding.path())))
                .map(finding -> finding.in(file))
                .distinct()
                .sorted(Comparator.comparingInt(Problem::line))
                .limit(Finding.MOST)
                .toList();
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
                table.list(
                        "drops",
                        drop -> new DropTable(
                                drop.text("id"),
                                span(drop, "rolls", 1),
                                drop.list("entries", TableReader::readOutcome))));
    }

    private static Stat readStat(Entry stat) {
        String id = stat.text("id");
        // A unit keeps the blank that parts it from its number.
        return new Stat(
                id,
                stat.text("name", Stat.title(id)),
                stat.optional("unit", Entry::printable).orElse(""),
                stat.number("power", 1));
    }

    private Rarity readRarity(Entry rarity) {
        int usualColour = COLOURS.get(rarities++ % COLOURS.size());
        return new Rarity(
                rarity.text("id"),
                rarity.number("weight", 1),
                span(rarity, "prefixes", 0),
                span(rarity, "suffixes", 0),
                rarity.number("multiplier", 1),
                rarity.optional("style", STYLE::load).orElse(Rarity.Style.AFFIXED),
                rarity.optional("colour", new ColourType()::load).orElse(usualColour),
                levels(rarity));
    }

    private static Base readBase(Entry base) {
        return new Base(
                base.text("id"),
                base.text("name"),
                base.text("type"),
                base.number("weight", 1),
                base.map("stats", DataNode::number),
                base.texts("tags"),
                levels(base));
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
                effects(affix));
    }

    private static Unique readUnique(Entry unique) {
        return new Unique(
                unique.text("id"),
                unique.text("name"),
                unique.text("base"),
                unique.number("weight", 1),
                levels(unique),
                unique.text("flavour", ""),
                effects(unique));
    }

    /** One modifier may be written in its owner itself, and several in a list. */
    private static List<Effect> effects(Entry owner) {
        return owner.has("modifiers") ? owner.list("modifiers", TableReader::readEffect) : List.of(readEffect(owner));
    }

    private static Effect readEffect(Entry effect) {
        return new Effect(
                effect.text("stat"),
                effect.optional("op", OP::load).orElse(Op.ADD),
                effect.map("tiers", TableReader::readSpan),
                effect.optional("range", TableReader::readSpan)
                        .or(() -> Optional.of(Span.of(0)).filter(standIn -> effect.has("range")))
                        .orElse(null));
    }

    private static DropTable.Entry readOutcome(Entry entry) {
        double weight = entry.number("weight", 1);
        if (entry.optional("nothing", DataNode::truth).orElse(false)) {
            return DropTable.Entry.nothing(weight);
        }
        String table = entry.text("table", "");
        return table.isEmpty()
                ? DropTable.Entry.item(weight, entry.text("type", ""), entry.text("rarity", ""))
                : DropTable.Entry.table(weight, table);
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
