package dev.pcg.level.theme;

import static dev.pcg.internal.Lists.toReadOnlyList;

import dev.pcg.data.DataNode;
import dev.pcg.data.DataWriter;
import dev.pcg.data.Names;
import dev.pcg.param.ChoiceType;
import dev.pcg.param.schema.Schemas;
import dev.pcg.texture.TexturePattern;
import dev.pcg.texture.TextureRecipe;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** What a theme file says, with all that it inherits. */
record ThemeFile(String name, List<Slot> materials, BuiltStyle built, RockStyle rock) {
    private static final int FORMAT = 1;
    /** The slots that give built spaces a detail if a theme has them. */
    private static final List<String> DETAIL_SLOTS = List.of("rib", "alcove", "runner", "window", "strip", "door-band");

    private static final int LONGEST_NAME = 100;
    private static final int MOST_SLOTS = 64;
    /** Of all materials together, which bounds the memory of a palette at about 270 MB. */
    private static final long MOST_PIXELS = 16L << 20;
    /** Slots' names go into file names and OBJ statements. */
    private static final Pattern SLOT = Pattern.compile("[a-z][a-z0-9-]{0,31}");

    /** @param owner the slot whose material it shares, or else its own name */
    record Slot(String name, String owner, TextureRecipe recipe) {}

    static ThemeFile read(DataNode document) {
        document.requireFormat(FORMAT);
        document.allowOnly("$schema", "format", "name", "extends", "materials", "built", "rock");
        String name = document.optional("name").map(ThemeFile::readName).orElse("custom");
        DataNode whole = Inheritance.resolve(document);
        return new ThemeFile(
                name,
                readMaterials(whole.required("materials")),
                BuiltStyle.read(whole.required("built")),
                RockStyle.read(whole.required("rock")));
    }

    private static String readName(DataNode node) {
        String name = Names.plain(node.text());
        if (name.isEmpty() || name.length() > LONGEST_NAME || name.chars().anyMatch(Character::isISOControl)) {
            throw node.error("a theme's name is one line of 1 to " + LONGEST_NAME + " characters");
        }
        return name;
    }

    private static List<Slot> readMaterials(DataNode section) {
        Map<String, DataNode> stored = section.fields();
        if (stored.size() > MOST_SLOTS) {
            throw section.error("a theme has at most " + MOST_SLOTS + " materials, with those that it inherits");
        }
        List<Slot> slots = new ArrayList<>();
        long pixels = 0;
        for (Map.Entry<String, DataNode> entry : stored.entrySet()) {
            String name = checkSlot(entry.getKey(), entry.getValue());
            String owner = ownerOf(name, stored);
            DataNode material = section.required(owner);
            if (material.isObject() && material.optional("pattern").isEmpty()) {
                List<String> others = stored.keySet().stream()
                        .filter(other -> !other.equals(owner))
                        .collect(toReadOnlyList());
                String unknown = Names.unknown("slot", owner, others);
                throw material.error(unknown + (unknown.endsWith("?") ? "" : ".") + " A new one needs a 'pattern'");
            }
            refuseSlip(name, stored);
            TextureRecipe recipe = TextureRecipe.read(material);
            long side = recipe.get(TextureRecipe.PIXELS);
            pixels += owner.equals(name) ? side * side : 0;
            slots.add(new Slot(name, owner, recipe));
        }
        if (pixels > MOST_PIXELS) {
            throw section.error("the materials have " + pixels + " pixels together, and the most is " + MOST_PIXELS
                    + "; lower some 'pixels'");
        }
        return List.copyOf(slots);
    }

    private static String ownerOf(String slot, Map<String, DataNode> stored) {
        String owner = slot;
        DataNode material = stored.get(slot);
        for (int steps = 0; material != null && material.isText(); steps++) {
            owner = material.text().strip();
            if (!stored.containsKey(owner)) {
                throw material.error(
                        ChoiceType.of(TexturePattern.class).choices().contains(owner)
                                ? "unknown slot '" + owner + "'; a pattern is written as {\"pattern\": \"" + owner
                                        + "\"}"
                                : Names.unknown("slot", owner, stored.keySet()));
            }
            if (owner.equals(slot) || steps > stored.size()) {
                throw material.error("these slots name each other in a circle; give one of them a material");
            }
            material = stored.get(owner);
        }
        return owner;
    }

    /**
     * A new slot such as "walls" would be painted on nothing, and leave the user to wonder why. Saved themes must go on
     * opening, so a slot that pcg gains after a release must stay out of this comparison.
     */
    private static void refuseSlip(String name, Map<String, DataNode> stored) {
        if (Theme.SLOTS.contains(name)
                || DETAIL_SLOTS.contains(name)
                || name.chars().anyMatch(Character::isDigit)
                || stored.values().stream()
                        .anyMatch(other -> other.isText() && other.text().equals(name))) {
            return;
        }
        Stream.concat(Theme.SLOTS.stream(), DETAIL_SLOTS.stream())
                .filter(known -> known.charAt(0) == name.charAt(0) && Names.areAlike(name, known))
                .findFirst()
                .ifPresent(known -> {
                    throw Objects.requireNonNull(stored.get(name))
                            .error(Names.unknown("slot", name, List.of(known))
                                    + " One of your own needs a name that is less like it");
                });
    }

    private static String checkSlot(String name, DataNode place) {
        if (!SLOT.matcher(name).matches()) {
            throw place.error("a slot's name is a letter from a to z and up to 31 more, or digits or hyphens, not "
                    + Names.quote(name));
        }
        return name;
    }

    List<String> slots() {
        return materials.stream().map(Slot::name).collect(toReadOnlyList());
    }

    Optional<Slot> material(String slot) {
        return materials.stream().filter(known -> known.name.equals(slot)).findFirst();
    }

    void write(DataWriter out) {
        out.beginObject().name("format").value(FORMAT).name("name").value(name);
        out.name("materials").beginObject();
        for (Slot slot : materials) {
            if (slot.owner.equals(slot.name)) {
                slot.recipe.write(out.name(slot.name));
            } else {
                out.name(slot.name).value(slot.owner);
            }
        }
        out.endObject();
        built.write(out.name("built"));
        rock.write(out.name("rock"));
        out.endObject();
    }

    static void writeSchema(DataWriter out) {
        Schemas.beginDocument(out, "A pcg theme");
        writeProperties(out);
        out.endObject();
    }

    static void writeProperties(DataWriter out) {
        Schemas.beginFields(out);
        Schemas.field(out, "$schema", "string");
        Schemas.field(out, "format", "integer");
        Schemas.field(out, "name", "string");
        out.name("extends")
                .beginObject()
                .name("enum")
                .texts(new ThemeType().choices())
                .endObject();
        out.name("materials").beginObject().name("type").value("object");
        out.name("propertyNames")
                .beginObject()
                .name("pattern")
                .value("^" + SLOT + "$")
                .endObject();
        out.name("additionalProperties").beginObject().name("type").texts(List.of("object", "string"));
        TextureRecipe.writeSchema(out);
        out.endObject().endObject();
        BuiltStyle.writeSchema(out.name("built").beginObject());
        RockStyle.writeSchema(out.endObject().name("rock").beginObject());
        out.endObject().endObject();
    }
}
