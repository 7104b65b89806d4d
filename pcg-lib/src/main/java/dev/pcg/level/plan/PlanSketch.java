package dev.pcg.level.plan;

import static dev.pcg.internal.Lists.toReadOnlyList;

import dev.pcg.data.BadInputException;
import dev.pcg.data.DataNode;
import dev.pcg.data.DataWriter;
import dev.pcg.data.Names;
import dev.pcg.level.DesignerNames;
import dev.pcg.level.Key;
import dev.pcg.level.KeyColour;
import dev.pcg.level.plan.format.PlanFormat;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/**
 * A plan that is being edited, and need not be sound yet. Each change gives a new sketch, and {@link #build} judges it.
 * Rooms and links have the numbers that a {@link PlanException} blames.
 *
 * <pre>{@code
 * Plan longer = PlanSketch.of(plan).withRoomOn(0, PlanRoom.of("gatehouse")).build();
 * }</pre>
 *
 * @param colours of keys, by name; a key that has none here gets one that is free
 */
public record PlanSketch(
        List<PlanRoom> rooms,
        List<Link> links,
        Map<String, KeyColour> colours,
        List<Template> templates,
        TemplateReuse reuse) {
    public PlanSketch {
        rooms = List.copyOf(rooms);
        links = List.copyOf(links);
        colours = Collections.unmodifiableMap(new LinkedHashMap<>(colours));
        templates = List.copyOf(templates);
    }

    public static PlanSketch of(Plan plan) {
        Map<String, KeyColour> colours = new LinkedHashMap<>();
        plan.keys().forEach(key -> colours.put(key.name(), key.colour()));
        return new PlanSketch(plan.rooms(), plan.links(), colours, plan.templates(), plan.reuse());
    }

    /** Reads the stored form of a plan, sound or not. */
    public static PlanSketch read(DataNode node) {
        return node.convert(PlanFormat::readSketch);
    }

    /** Writes the stored form of a plan. */
    public void write(DataWriter out) {
        PlanFormat.write(this, out);
    }

    /** Refuses a plan that is not sound, with a {@link PlanException} wherever one part is to blame. */
    public Plan build() {
        PlanBuilder plan = Plan.builder().reuse(reuse);
        rooms.forEach(plan::room);
        links.forEach(plan::link);
        templates.forEach(plan::template);
        colours.forEach(plan::colour);
        return plan.build();
    }

    /** The number of the room with an id, or -1. */
    public int indexOf(String id) {
        for (int room = 0; room < rooms.size(); room++) {
            if (rooms.get(room).id().equals(id)) {
                return room;
            }
        }
        return -1;
    }

    /** The room with an id; an unknown one is bad input. */
    public PlanRoom room(String id) {
        return Names.find("room", id, rooms, PlanRoom::id);
    }

    /** Every key that a room holds or a link needs, with the colour that it would have. */
    public List<Key> keys() {
        List<String> names = Stream.concat(
                        rooms.stream().flatMap(room -> room.holds().stream()),
                        links.stream().map(Link::key).filter(Objects::nonNull))
                .distinct()
                .collect(toReadOnlyList());
        return PlanBuilder.coloured(names, colours);
    }

    /** The word itself if no room has it as its id, and otherwise the word with a number. */
    public String freeId(String word) {
        String id = word;
        for (int number = 2; indexOf(id) >= 0; number++) {
            id = word + number;
        }
        return id;
    }

    /** The name of a colour that no key has, or else a numbered name. */
    public String freeKey() {
        List<Key> keys = keys();
        return Stream.concat(
                        Stream.of(KeyColour.values())
                                .filter(colour -> keys.stream().noneMatch(key -> key.colour() == colour))
                                .map(Names::of),
                        Stream.iterate(keys.size() + 1, number -> number + 1).map(number -> "key" + number))
                .filter(name -> keys.stream().noneMatch(key -> key.name().equals(name)))
                .findFirst()
                .orElseThrow();
    }

    public PlanSketch withRoom(PlanRoom room) {
        requireFree(room.id());
        return with(Stream.concat(rooms.stream(), Stream.of(room)).collect(toReadOnlyList()), links);
    }

    /** Puts a new room in the middle of a link. The half that leaves the new room keeps the link's lock and kind. */
    public PlanSketch withRoomOn(int link, PlanRoom room) {
        Link old = links.get(link);
        return withRoom(room)
                .changeLink(link, same -> same.between(room.id(), old.to()))
                .withLink(Link.of(old.from(), room.id()));
    }

    /** Changes a room. If it gets another id, its links follow. */
    public PlanSketch changeRoom(String id, UnaryOperator<PlanRoom> change) {
        List<PlanRoom> changed = new ArrayList<>(rooms);
        PlanRoom room = change.apply(room(id));
        changed.set(indexOf(id), room);
        if (!room.id().equals(id)) {
            requireFree(room.id());
        }
        UnaryOperator<String> follow = end -> end.equals(id) ? room.id() : end;
        return with(
                changed,
                links.stream()
                        .map(link -> link.between(follow.apply(link.from()), follow.apply(link.to())))
                        .collect(toReadOnlyList()));
    }

    /** Takes a room away with its links. If it had just two, they become one, which keeps any lock or special kind. */
    public PlanSketch withoutRoom(String id) {
        PlanRoom gone = room(id);
        List<Link> own = links.stream()
                .filter(link -> link.from().equals(id) || link.to().equals(id))
                .collect(toReadOnlyList());
        List<Link> rest = new ArrayList<>(links);
        rest.removeAll(own);
        if (own.size() == 2) {
            boolean firstCounts = own.get(0).key() != null
                    || (own.get(1).key() == null
                            && own.get(0).kind().compareTo(own.get(1).kind()) >= 0);
            Link main = own.get(firstCounts ? 0 : 1);
            Link other = own.get(firstCounts ? 1 : 0);
            String beyond = other.from().equals(id) ? other.to() : other.from();
            Link joined = main.from().equals(id) ? main.between(beyond, main.to()) : main.between(main.from(), beyond);
            if (!joined.from().equals(joined.to())) {
                rest.add(joined);
            }
        }
        return with(rooms.stream().filter(room -> !room.equals(gone)).collect(toReadOnlyList()), rest);
    }

    public PlanSketch withLink(Link link) {
        return with(rooms, Stream.concat(links.stream(), Stream.of(link)).collect(toReadOnlyList()));
    }

    public PlanSketch changeLink(int link, UnaryOperator<Link> change) {
        List<Link> changed = new ArrayList<>(links);
        changed.set(link, change.apply(links.get(link)));
        return with(rooms, changed);
    }

    public PlanSketch withoutLink(int link) {
        List<Link> rest = new ArrayList<>(links);
        rest.remove(link);
        return with(rooms, rest);
    }

    /** Puts a key in a room, and takes it from any other. */
    public PlanSketch withKeyIn(String key, String id) {
        String name = DesignerNames.check("key", key);
        String holder = room(id).id();
        return with(
                rooms.stream()
                        .map(room -> room.withHolds(Stream.concat(
                                        room.holds().stream().filter(held -> !held.equals(name)),
                                        Stream.of(name).filter(same -> room.id().equals(holder)))
                                .toArray(String[]::new)))
                        .collect(toReadOnlyList()),
                links);
    }

    /** Takes a key away, with its locks. */
    public PlanSketch withoutKey(String key) {
        return with(
                rooms.stream()
                        .map(room -> room.withHolds(room.holds().stream()
                                .filter(held -> !held.equals(key))
                                .toArray(String[]::new)))
                        .collect(toReadOnlyList()),
                links.stream()
                        .map(link -> key.equals(link.key()) ? link.withKey(null) : link)
                        .collect(toReadOnlyList()));
    }

    /** Gives a key and its locks another name. It keeps its colour, unless the name is that of one. */
    public PlanSketch withKeyRenamed(String key, String other) {
        String name = DesignerNames.check("key", other);
        List<Key> keys = keys();
        if (keys.stream().anyMatch(own -> own.name().equals(name))) {
            throw new BadInputException("there is already a key " + Names.quote(name));
        }
        PlanSketch renamed = with(
                rooms.stream()
                        .map(room -> room.withHolds(room.holds().stream()
                                .map(held -> held.equals(key) ? name : held)
                                .toArray(String[]::new)))
                        .collect(toReadOnlyList()),
                links.stream()
                        .map(link -> key.equals(link.key()) ? link.withKey(name) : link)
                        .collect(toReadOnlyList()));
        return Key.named(List.of(name)).get(0).isPlain()
                ? renamed
                : renamed.withColour(
                        name, Names.find("key", key, keys, Key::name).colour());
    }

    public PlanSketch withColour(String key, KeyColour colour) {
        Map<String, KeyColour> changed = new LinkedHashMap<>(colours);
        changed.put(key, colour);
        return new PlanSketch(rooms, links, changed, templates, reuse).with(rooms, links);
    }

    /** Adds a template, unless there is one with its id. */
    public PlanSketch withTemplate(Template template) {
        return templates.stream().anyMatch(own -> own.id().equals(template.id()))
                ? this
                : new PlanSketch(
                        rooms,
                        links,
                        colours,
                        Stream.concat(templates.stream(), Stream.of(template)).collect(toReadOnlyList()),
                        reuse);
    }

    /** A colour goes with its key, since a plan may give none to a key that no room holds. */
    private PlanSketch with(List<PlanRoom> otherRooms, List<Link> otherLinks) {
        Map<String, KeyColour> held = new LinkedHashMap<>(colours);
        held.keySet()
                .removeIf(key ->
                        otherRooms.stream().noneMatch(room -> room.holds().contains(key)));
        return new PlanSketch(otherRooms, otherLinks, held, templates, reuse);
    }

    private void requireFree(String id) {
        if (indexOf(id) >= 0) {
            throw new BadInputException("there is already a room " + Names.quote(id));
        }
    }
}
