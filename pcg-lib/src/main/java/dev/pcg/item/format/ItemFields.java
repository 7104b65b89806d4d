package dev.pcg.item.format;

import static dev.pcg.internal.Lists.toReadOnlyList;

import dev.pcg.data.DataNode;
import dev.pcg.data.DataWriter;
import dev.pcg.data.Names;
import dev.pcg.item.AffixKind;
import dev.pcg.item.GameFields;
import dev.pcg.item.Item;
import dev.pcg.item.Stat;
import dev.pcg.mesh.Colours;
import dev.pcg.param.ChoiceType;
import dev.pcg.param.ColourType;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;

/**
 * The stored form of an item. It carries the names and powers of its stats, so it can be shown with no table. What the
 * first release lacked is written only where it is used, so that the items of that release keep their hashes.
 */
public final class ItemFields {
    private ItemFields() {}

    public static void write(Item item, DataWriter out) {
        out.beginObject()
                .name("name")
                .value(item.name())
                .name("base")
                .value(item.base())
                .name("baseName")
                .value(item.baseName());
        out.name("type")
                .value(item.type())
                .name("rarity")
                .value(item.rarity())
                .name("colour")
                .value(Colours.hex(item.colour()));
        out.name("level")
                .value(item.level())
                .name("power")
                .value(item.power())
                .name("flavour")
                .value(item.flavour());
        Set<Stat> used = new LinkedHashSet<>();
        writeValues("stats", item.stats(), used, out);
        out.name("affixes").list(item.affixes(), (bonus, list) -> writeBonus(bonus, used, list));
        if (item.implicit() != null) {
            writeBonus(item.implicit(), used, out.name("implicit"));
        }
        if (!item.baseStats().isEmpty()) {
            writeValues("baseStats", item.baseStats(), used, out);
        }
        if (item.count() != 1) {
            out.name("count").value(item.count());
        }
        writeIfAny("fields", item.fields(), out);
        out.name("statInfo").list(used, (stat, list) -> {
            writeStat(stat, list.beginObject());
            list.endObject();
        });
        out.endObject();
    }

    public static Item read(DataNode node) {
        List<Stat> known = node.required("statInfo").items().stream()
                .map(ItemFields::readStat)
                .collect(toReadOnlyList());
        Function<String, Stat> statOf = id -> node.convert(item -> Names.find("stat", id, known, Stat::id));
        return new Item(
                text(node, "name"),
                text(node, "base"),
                text(node, "baseName"),
                text(node, "type"),
                text(node, "rarity"),
                new ColourType().load(node.required("colour")),
                TableReader.LEVEL.load(node.required("level")),
                readValues(node.required("stats"), statOf),
                node.required("affixes").items().stream()
                        .map(bonus -> readBonus(bonus, statOf))
                        .collect(toReadOnlyList()),
                text(node, "flavour"),
                node.optional("count").map(TableReader.STACK::load).orElse(1),
                node.optional("implicit").map(bonus -> readBonus(bonus, statOf)).orElse(null),
                node.optional("baseStats")
                        .map(values -> readValues(values, statOf))
                        .orElse(List.of()),
                fields(node, "fields"));
    }

    /** Writes into an open object. */
    static void writeStat(Stat stat, DataWriter out) {
        out.name("id")
                .value(stat.id())
                .name("name")
                .value(stat.name())
                .name("unit")
                .value(stat.unit())
                .name("power")
                .value(stat.power());
        if (stat.decimals() != Stat.AS_WRITTEN) {
            out.name("decimals").value(stat.decimals());
        }
        if (!stat.text().isEmpty()) {
            out.name("text").value(stat.text());
        }
    }

    static void writeIfAny(String name, GameFields fields, DataWriter out) {
        if (!fields.isEmpty()) {
            fields.write(out.name(name));
        }
    }

    private static void writeValues(String name, List<Item.Value> values, Set<Stat> used, DataWriter out) {
        out.name(name).beginObject();
        for (Item.Value value : values) {
            out.name(value.stat().id()).value(value.value());
            used.add(value.stat());
        }
        out.endObject();
    }

    private static void writeBonus(Item.Bonus bonus, Set<Stat> used, DataWriter out) {
        out.beginObject()
                .name("id")
                .value(bonus.id())
                .name("name")
                .value(bonus.name())
                .name("kind")
                .constant(bonus.kind());
        out.name("modifiers").beginList();
        for (Item.Modifier modifier : bonus.modifiers()) {
            out.beginObject()
                    .name("stat")
                    .value(modifier.stat().id())
                    .name("op")
                    .constant(modifier.op());
            out.name("value").value(modifier.value()).name("text").value(modifier.line());
            if (modifier.wording() != null) {
                out.name("worded").value(true);
            }
            writeIfAny("params", modifier.params(), out);
            out.endObject();
            used.add(modifier.stat());
        }
        out.endList();
        if (!bonus.behaviours().isEmpty()) {
            out.name("behaviours").list(bonus.behaviours(), (grant, list) -> {
                list.beginObject().name("id").value(grant.id()).name("value").value(grant.value());
                list.name("text").value(grant.line()).name("power").value(grant.power());
                writeIfAny("params", grant.params(), list);
                list.endObject();
            });
        }
        if (bonus.locked()) {
            out.name("locked").value(true);
        }
        writeIfAny("fields", bonus.fields(), out);
        out.endObject();
    }

    private static Stat readStat(DataNode stat) {
        return new Stat(
                text(stat, "id"),
                text(stat, "name"),
                text(stat, "unit"),
                stat.required("power").number(),
                stat.optional("decimals").map(TableReader.DECIMALS::load).orElse(Stat.AS_WRITTEN),
                stat.optional("text").map(DataNode::text).orElse(""));
    }

    private static List<Item.Value> readValues(DataNode node, Function<String, Stat> statOf) {
        List<Item.Value> values = new ArrayList<>();
        node.fields().forEach((id, value) -> values.add(new Item.Value(statOf.apply(id), value.number())));
        return values;
    }

    private static Item.Bonus readBonus(DataNode bonus, Function<String, Stat> statOf) {
        List<Item.Modifier> modifiers = bonus.required("modifiers").items().stream()
                .map(each -> new Item.Modifier(
                        statOf.apply(text(each, "stat")),
                        TableReader.OP.load(each.required("op")),
                        each.required("value").number(),
                        fields(each, "params"),
                        isTrue(each, "worded") ? text(each, "text") : null))
                .collect(toReadOnlyList());
        List<Item.Grant> grants = bonus.optional("behaviours").map(DataNode::items).orElse(List.of()).stream()
                .map(each -> new Item.Grant(
                        text(each, "id"),
                        each.required("value").number(),
                        fields(each, "params"),
                        text(each, "text"),
                        each.required("power").number()))
                .collect(toReadOnlyList());
        return new Item.Bonus(
                text(bonus, "id"),
                text(bonus, "name"),
                ChoiceType.of(AffixKind.class).load(bonus.required("kind")),
                modifiers,
                grants,
                isTrue(bonus, "locked"),
                fields(bonus, "fields"));
    }

    private static GameFields fields(DataNode node, String name) {
        return node.optional(name).map(GameFields::read).orElse(GameFields.NONE);
    }

    private static boolean isTrue(DataNode node, String name) {
        return node.optional(name).map(DataNode::truth).orElse(false);
    }

    private static String text(DataNode node, String name) {
        return node.required(name).text();
    }
}
