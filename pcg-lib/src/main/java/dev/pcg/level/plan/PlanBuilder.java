package dev.pcg.level.plan;

import static dev.pcg.internal.Lists.toReadOnlyList;

import dev.pcg.data.BadInputException;
import dev.pcg.data.Names;
import dev.pcg.level.DesignerNames;
import dev.pcg.level.Key;
import dev.pcg.level.KeyColour;
import dev.pcg.level.plan.format.PlanRules;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;

/** Gathers the parts of a {@link Plan}, in any order. */
public final class PlanBuilder {
    private final List<PlanRoom> rooms = new ArrayList<>();
    private final List<Link> links = new ArrayList<>();
    private final List<Template> templates = new ArrayList<>();
    private final Map<String, KeyColour> colours = new LinkedHashMap<>();
    private TemplateReuse reuse = TemplateReuse.ANYWHERE;

    PlanBuilder() {}

    public PlanBuilder room(String id) {
        return room(PlanRoom.of(id));
    }

    /** One room must have the role {@link dev.pcg.level.Room#ENTRANCE}, and one {@link dev.pcg.level.Room#EXIT}. */
    public PlanBuilder room(String id, String role) {
        return room(PlanRoom.of(id).withRole(role));
    }

    public PlanBuilder room(PlanRoom room) {
        rooms.add(room);
        return this;
    }

    /** Changes a room that was added before. */
    public PlanBuilder change(String id, UnaryOperator<PlanRoom> change) {
        PlanRoom room = Names.find("room", id, rooms, PlanRoom::id);
        rooms.set(rooms.indexOf(room), change.apply(room));
        return this;
    }

    public PlanBuilder link(String from, String to) {
        return link(Link.of(from, to));
    }

    public PlanBuilder link(Link link) {
        links.add(link);
        return this;
    }

    /** Links each room to the next. */
    public PlanBuilder chain(String... ids) {
        for (int i = 1; i < ids.length; i++) {
            link(ids[i - 1], ids[i]);
        }
        return this;
    }

    public PlanBuilder template(Template template) {
        templates.add(template);
        return this;
    }

    /** Gives a key its colour. Without this, it has the colour that it is named after, or else one that is free. */
    public PlanBuilder colour(String key, KeyColour colour) {
        colours.put(DesignerNames.check("key", key), colour);
        return this;
    }

    public PlanBuilder reuse(TemplateReuse other) {
        reuse = other;
        return this;
    }

    /** Refuses a plan that is not sound, with a {@link PlanException} wherever one part is to blame. */
    public Plan build() {
        int[] ends = PlanRules.check(rooms, links, templates);
        Plan written = new Plan(rooms, links, ends, keys(), templates, reuse);
        if (rooms.stream().allMatch(room -> room.occurrence().equals(Occurrence.ONCE))) {
            PlanFaults.requireSound(written, written, room -> room, link -> link);
            return written;
        }
        return new Plan(written, new Choices(written));
    }

    private List<Key> keys() {
        List<String> names =
                rooms.stream().flatMap(room -> room.holds().stream()).collect(toReadOnlyList());
        for (String name : colours.keySet()) {
            if (!names.contains(name)) {
                throw new BadInputException("a colour is given to an " + Names.unknown("key", name, names));
            }
        }
        return coloured(names, colours);
    }

    static List<Key> coloured(List<String> names, Map<String, KeyColour> colours) {
        List<String> uncoloured = new ArrayList<>(names);
        uncoloured.removeAll(colours.keySet());
        // Naming the colours that were given keeps the other keys from having them.
        colours.values().forEach(colour -> uncoloured.add(Names.of(colour)));
        Iterator<Key> others = Key.named(uncoloured).iterator();
        List<Key> keys = new ArrayList<>();
        for (String name : names) {
            KeyColour colour = colours.get(name);
            keys.add(colour == null ? others.next() : new Key(name, colour));
        }
        return keys;
    }
}
