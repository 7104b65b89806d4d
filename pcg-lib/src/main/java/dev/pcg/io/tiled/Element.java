package dev.pcg.io.tiled;

import static dev.pcg.internal.Lists.toReadOnlyList;

import com.fasterxml.jackson.core.io.NumberOutput;
import dev.pcg.data.BadInputException;
import dev.pcg.data.DataNode;
import dev.pcg.data.Names;
import dev.pcg.io.XmlText;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;

/** An XML element. One that was read knows its line, so that every complaint about it names the place. */
final class Element {
    /** Beyond this no size or position means anything, and below it none overflows. */
    private static final double LARGEST = 1e9;

    private static final int USUAL_LENGTH = 256;

    final String name;
    final Map<String, String> attributes = new LinkedHashMap<>();
    final List<Element> children = new ArrayList<>();
    final DataNode.Place place;
    String text = "";

    Element(String name) {
        this(name, new DataNode.Place("", 0, ""));
    }

    Element(String name, DataNode.Place place) {
        this.name = name;
        this.place = place;
    }

    Element copy() {
        Element copy = new Element(name, place);
        copy.attributes.putAll(attributes);
        children.forEach(child -> copy.add(child.copy()));
        copy.text = text;
        return copy;
    }

    /** It shares its children with this, as a tileset may have too many to copy. */
    Element without(String attribute) {
        Element rest = new Element(name, place);
        rest.attributes.putAll(attributes);
        rest.attributes.remove(attribute);
        rest.children.addAll(children);
        rest.text = text;
        return rest;
    }

    boolean has(String attribute) {
        return attributes.containsKey(attribute);
    }

    /** Empty if it is left out. */
    String get(String attribute) {
        return attributes.getOrDefault(attribute, "");
    }

    /** Tiled 1.9 wrote {@code class} for what the releases before and after it call {@code type}. */
    String type() {
        return Names.plain(has("class") ? get("class") : get("type"));
    }

    double number(String attribute, double fallback) {
        return has(attribute) ? toNumber(attribute, get(attribute), LARGEST) : fallback;
    }

    double toNumber(String what, String digits, double largest) {
        try {
            double number = Double.parseDouble(digits);
            if (Math.abs(number) <= largest) {
                return number;
            }
            throw error(what + " is out of range: " + Names.quote(digits));
        } catch (NumberFormatException unreadable) {
            throw error(what + " must be a number, not " + Names.quote(digits));
        }
    }

    /** An attribute that must be there. */
    int whole(String attribute, int least, int most) {
        if (!has(attribute)) {
            throw error("<" + name + "> lacks its " + attribute);
        }
        double number = number(attribute, 0);
        if (number != Math.rint(number) || number < least || number > most) {
            throw error(attribute + " must be a whole number from " + least + " to " + most + ", not "
                    + Names.quote(get(attribute)));
        }
        return (int) number;
    }

    List<Element> all(String childName) {
        return children.stream().filter(child -> child.name.equals(childName)).collect(toReadOnlyList());
    }

    Optional<Element> first(String childName) {
        for (Element child : children) {
            if (child.name.equals(childName)) {
                return Optional.of(child);
            }
        }
        return Optional.empty();
    }

    /** The children of one name in the child of another, such as each {@code property} in {@code properties}. */
    List<Element> within(String childName, String grandchildName) {
        return first(childName).map(child -> child.all(grandchildName)).orElse(List.of());
    }

    /** Visits this and everything in it. */
    void walk(Consumer<Element> visit) {
        visit.accept(this);
        children.forEach(child -> child.walk(visit));
    }

    Element set(String attribute, String value) {
        attributes.put(attribute, value);
        return this;
    }

    Element set(String attribute, double value) {
        return set(attribute, digits(value));
    }

    Element add(Element child) {
        children.add(child);
        return this;
    }

    /** The same on every JDK, which {@code Double.toString} is not. */
    static String digits(double value) {
        return value == (long) value ? Long.toString((long) value) : NumberOutput.toString(value, true);
    }

    BadInputException error(String problem) {
        return DataNode.ofNull(place).error(problem);
    }

    /** Blames this element for any bad input that some work reports. */
    <T> T blame(Supplier<T> work) {
        return DataNode.ofNull(place).convert(unused -> work.get());
    }

    String startTag() {
        return writeStart(new StringBuilder()).append(">\n").toString();
    }

    String endTag() {
        return "</" + name + ">\n";
    }

    @Override
    public String toString() {
        return write(new StringBuilder(USUAL_LENGTH)).toString();
    }

    private StringBuilder write(StringBuilder out) {
        writeStart(out);
        if (children.isEmpty() && text.isEmpty()) {
            return out.append("/>\n");
        }
        out.append(children.isEmpty() ? ">" : ">\n");
        children.forEach(child -> child.write(out));
        return out.append(XmlText.escape(text).replace("&#xa;", "\n")).append(endTag());
    }

    private StringBuilder writeStart(StringBuilder out) {
        out.append('<').append(name);
        attributes.forEach((attribute, value) -> out.append(' ')
                .append(attribute)
                .append("=\"")
                .append(XmlText.escape(value))
                .append('"'));
        return out;
    }
}
