package dev.pcg.item.format;

import dev.pcg.data.DataWriter;
import dev.pcg.item.Affix;
import dev.pcg.item.Base;
import dev.pcg.item.DropTable;
import dev.pcg.item.Effect;
import dev.pcg.item.GameFields;
import dev.pcg.item.Rarity;
import dev.pcg.item.Span;
import dev.pcg.item.TableContents;
import dev.pcg.mesh.Colours;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;

/**
 * Writes a table, and so makes its hash. The fields of the first release are always written; any later one only where it
 * is used, so that tables of that release keep their hashes.
 */
public record TableWriter(DataWriter out) {
    public void write(TableContents table) {
        out.beginObject()
                .name("format")
                .value(TableReader.FORMAT)
                .name("maxLevel")
                .value(table.maxLevel());
        objects("stats", table.stats(), stat -> ItemFields.writeStat(stat, out));
        objects("rarities", table.rarities(), this::writeRarity);
        objects("bases", table.bases(), this::writeBase);
        objects("affixes", table.affixes(), this::writeAffix);
        objects("uniques", table.uniques(), unique -> {
            named(unique.id(), unique.name())
                    .name("base")
                    .value(unique.base())
                    .name("flavour")
                    .value(unique.flavour());
            writeChances(unique.weight(), unique.levels());
            objects("modifiers", unique.effects(), this::writeEffect);
            ifAny("rarities", unique.rarities());
            ifAny(unique.fields());
        });
        out.name("names")
                .beginObject()
                .name("first")
                .texts(table.names().first())
                .name("second")
                .beginObject();
        table.names().second().forEach((type, words) -> out.name(type).texts(words));
        out.endObject().endObject();
        objects("drops", table.drops(), drop -> {
            out.name("id").value(drop.id());
            writeSpan("rolls", drop.rolls());
            objects("entries", drop.entries(), this::writeOutcome);
            if (drop.distinct()) {
                out.name("distinct").value(true);
            }
            ifAny("boost", drop.boost());
        });
        if (!table.behaviours().isEmpty()) {
            objects(
                    "behaviours",
                    table.behaviours(),
                    each -> out.name("id")
                            .value(each.id())
                            .name("text")
                            .value(each.text())
                            .name("power")
                            .value(each.power()));
        }
        out.endObject();
    }

    private void writeRarity(Rarity rarity) {
        out.name("id")
                .value(rarity.id())
                .name("style")
                .constant(rarity.style())
                .name("colour")
                .value(Colours.hex(rarity.colour()));
        out.name("multiplier").value(rarity.multiplier());
        writeChances(rarity.weight(), rarity.levels());
        writeSpan("prefixes", rarity.prefixes());
        writeSpan("suffixes", rarity.suffixes());
        if (rarity.affixes() != null) {
            writeSpan("affixes", rarity.affixes());
        }
        ifAny(rarity.fields());
    }

    private void writeBase(Base base) {
        named(base.id(), base.name())
                .name("type")
                .value(base.type())
                .name("tags")
                .texts(base.tags());
        writeChances(base.weight(), base.levels());
        out.name("stats").beginObject();
        base.stats().forEach((stat, lowest) -> {
            if (base.range(stat).max() == lowest) {
                out.name(stat).value(lowest.doubleValue());
            } else {
                writeSpan(stat, base.range(stat));
            }
        });
        out.endObject();
        ifAny("perLevel", base.perLevel());
        if (!base.effects().isEmpty()) {
            objects("modifiers", base.effects(), this::writeEffect);
        }
        ifAny("rarities", base.rarities());
        unless(1, "stack", base.stack());
        ifAny(base.fields());
    }

    private void writeAffix(Affix affix) {
        named(affix.id(), affix.name())
                .name("kind")
                .constant(affix.kind())
                .name("group")
                .value(affix.group())
                .name("types")
                .texts(affix.types());
        writeChances(affix.weight(), affix.levels());
        objects(
                "tagWeights",
                affix.tagWeights(),
                rule -> out.name("tag").value(rule.tag()).name("weight").value(rule.weight()));
        objects("modifiers", affix.effects(), this::writeEffect);
        ifAny("tags", affix.tags());
        ifAny("notTags", affix.notTags());
        ifAny("rarities", affix.rarities());
        if (affix.crafted()) {
            out.name("crafted").value(true);
        }
        ifAny(affix.fields());
    }

    private void writeEffect(Effect effect) {
        if (effect.sharedWith().isEmpty()) {
            ifAny("stat", effect.stat());
        } else {
            ifAny("stat", effect.stats());
        }
        ifAny("behaviour", effect.behaviour());
        out.name("op").constant(effect.op()).name("tiers").beginObject();
        effect.tiers().forEach(this::writeSpan);
        out.endObject();
        if (effect.range() != null) {
            writeSpan("range", effect.range());
        }
        unless(0, "perLevel", effect.perLevel());
        if (!effect.params().isEmpty()) {
            out.name("params").beginObject();
            effect.params().forEach((name, param) -> {
                if (param.range() == null) {
                    out.name(name).texts(param.words());
                } else {
                    writeSpan(name, param.range());
                }
            });
            out.endObject();
        }
        ifAny("text", effect.text());
    }

    private void writeOutcome(DropTable.Entry entry) {
        if (entry.chance() > 0) {
            out.name("chance").value(entry.chance());
        } else {
            out.name("weight").value(entry.weight());
        }
        switch (entry.gives()) {
            case ITEM -> out.name("type").value(entry.type()).name("rarity").value(entry.rarity());
            case TABLE -> out.name("table").value(entry.table());
            case NOTHING -> out.name("nothing").value(true);
        }
        ifAny("base", entry.base());
        ifAny("unique", entry.unique());
        ifAny("tag", entry.tag());
        if (!entry.count().equals(Span.of(1))) {
            writeSpan("count", entry.count());
        }
        unless(0, "perLevel", entry.perLevel());
        unless(Span.ALWAYS.min(), "minLevel", entry.levels().min());
        unless(Span.ALWAYS.max(), "maxLevel", entry.levels().max());
        ifAny("when", entry.when());
        unless(0, "pity", entry.pity());
    }

    private void unless(double usual, String name, double number) {
        if (number != usual) {
            out.name(name).value(number);
        }
    }

    private void ifAny(String name, String text) {
        if (!text.isEmpty()) {
            out.name(name).value(text);
        }
    }

    private void ifAny(String name, List<String> words) {
        if (!words.isEmpty()) {
            out.name(name).texts(words);
        }
    }

    private void ifAny(String name, Map<String, Double> numbers) {
        if (!numbers.isEmpty()) {
            out.name(name).numbers(numbers);
        }
    }

    private void ifAny(GameFields fields) {
        ItemFields.writeIfAny("fields", fields, out);
    }

    private void writeChances(double weight, Span levels) {
        out.name("weight")
                .value(weight)
                .name("minLevel")
                .value(levels.min())
                .name("maxLevel")
                .value(levels.max());
    }

    private void writeSpan(String name, Span span) {
        out.name(name).beginList().value(span.min()).value(span.max()).endList();
    }

    private DataWriter named(String id, String name) {
        return out.name("id").value(id).name("name").value(name);
    }

    private <T> void objects(String name, List<T> items, Consumer<T> fields) {
        out.name(name).list(items, (item, list) -> {
            list.beginObject();
            fields.accept(item);
            list.endObject();
        });
    }
}
