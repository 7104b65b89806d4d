package dev.pcg.io.tiled;

import dev.pcg.data.Names;
import dev.pcg.level.CustomProperties;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The {@code properties} of a map, layer, tile or object. */
final class TiledProperties {
    /** Put before a designer's property whose name the map itself uses. */
    private static final String ESCAPE = "custom.";

    private TiledProperties() {}

    /** The members of a property of a class are named {@code property.member}. */
    static CustomProperties read(Element owner) {
        Map<String, Object> values = new LinkedHashMap<>();
        collect(owner, "", values);
        return values.isEmpty() ? CustomProperties.NONE : owner.blame(() -> new CustomProperties(values));
    }

    /** Those that are the designer's own, given the names that are not. */
    static CustomProperties custom(CustomProperties all, List<String> reserved) {
        Map<String, Object> own = new LinkedHashMap<>();
        all.values().forEach((name, value) -> {
            if (!reserved.contains(name)) {
                own.put(isEscaped(name, reserved) ? name.substring(ESCAPE.length()) : name, value);
            }
        });
        return new CustomProperties(own);
    }

    /** A value of any type as text; empty if there is none. */
    static String text(CustomProperties properties, String name) {
        return Names.plain(String.valueOf(properties.values().getOrDefault(name, "")));
    }

    /** Adds a property with the type of its value. */
    static void add(Element owner, String name, Object value) {
        if (owner.first("properties").isEmpty()) {
            owner.children.add(0, new Element("properties"));
        }
        Element property = new Element("property").set("name", name);
        if (value instanceof Number number) {
            // Tiled's int has 32 bits.
            property.set("type", number.doubleValue() == number.intValue() ? "int" : "float")
                    .set("value", number.doubleValue());
        } else {
            property.set("type", value instanceof Boolean ? "bool" : "string").set("value", value.toString());
        }
        owner.first("properties").orElseThrow().add(property);
    }

    static void addCustom(Element owner, CustomProperties properties, List<String> reserved) {
        properties
                .values()
                .forEach((name, value) ->
                        add(owner, reserved.contains(name) || isEscaped(name, reserved) ? ESCAPE + name : name, value));
    }

    private static boolean isEscaped(String name, List<String> reserved) {
        if (!name.startsWith(ESCAPE)) {
            return false;
        }
        String rest = name.substring(ESCAPE.length());
        return reserved.contains(rest) || isEscaped(rest, reserved);
    }

    private static void collect(Element owner, String prefix, Map<String, Object> values) {
        for (Element property : owner.within("properties", "property")) {
            String name = prefix + property.get("name");
            String value = property.has("value") ? property.get("value") : property.text;
            switch (property.get("type")) {
                case "class" -> collect(property, name + ".", values);
                case "bool" -> values.put(name, value.equals("true") || value.equals("1"));
                case "int", "float", "object" ->
                    values.put(name, property.toNumber(Names.quote(name), value, Double.MAX_VALUE));
                default -> values.put(name, value);
            }
        }
    }
}
