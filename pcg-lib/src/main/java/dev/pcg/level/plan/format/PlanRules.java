package dev.pcg.level.plan.format;

import dev.pcg.data.BadInputException;
import dev.pcg.data.Names;
import dev.pcg.level.Key;
import dev.pcg.level.Room;
import dev.pcg.level.SpawnKind;
import dev.pcg.level.plan.Link;
import dev.pcg.level.plan.Occurrence;
import dev.pcg.level.plan.Plan;
import dev.pcg.level.plan.PlanException;
import dev.pcg.level.plan.PlanRoom;
import dev.pcg.level.plan.Template;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;

/** Checks that a plan's parts fit together: its size, and that each name stands for one thing. */
public final class PlanRules {
    private final List<PlanRoom> rooms;
    private final List<Link> links;
    private final Map<String, Integer> roomNumbers = new LinkedHashMap<>();
    private final Map<String, Integer> keyRooms = new LinkedHashMap<>();

    private PlanRules(List<PlanRoom> rooms, List<Link> links) {
        this.rooms = rooms;
        this.links = links;
    }

    /** Returns the numbers of each link's two rooms. */
    public static int[] check(List<PlanRoom> rooms, List<Link> links, List<Template> templates) {
        requireAtMost(Plan.MOST_ROOMS, rooms.size(), "rooms");
        requireAtMost(Plan.MOST_LINKS, links.size(), "links");
        Set<String> templateIds = checkTemplates(templates);
        PlanRules rules = new PlanRules(rooms, links);
        for (int room = 0; room < rooms.size(); room++) {
            rules.checkRoom(room, templateIds);
        }
        requireAtMost(Key.MOST, rules.keyRooms.size(), "keys");
        rules.requireOne(Room.ENTRANCE);
        rules.requireOne(Room.EXIT);
        int[] ends = rules.findEnds();
        rules.checkLocks();
        return ends;
    }

    /** Returns their ids. */
    public static Set<String> checkTemplates(List<Template> templates) {
        requireAtMost(Template.MOST, templates.size(), "templates");
        Set<String> ids = new LinkedHashSet<>();
        for (Template template : templates) {
            if (!ids.add(template.id())) {
                throw new PlanException(
                        PlanException.Part.TEMPLATES,
                        ids.size(),
                        "two templates have the id " + Names.quote(template.id()));
            }
        }
        return ids;
    }

    public static void requireAtMost(int most, long count, String what) {
        if (count > most) {
            throw new BadInputException("there may be up to " + most + " " + what + ", not " + count);
        }
    }

    private void checkRoom(int number, Set<String> templateIds) {
        PlanRoom room = rooms.get(number);
        if (roomNumbers.putIfAbsent(room.id(), number) != null) {
            throw PlanException.ofRoom(rooms, number, "is listed twice; each room needs an id of its own");
        }
        for (String key : room.holds()) {
            Integer other = keyRooms.putIfAbsent(key, number);
            if (other != null) {
                throw PlanException.ofRoom(
                        rooms,
                        number,
                        "holds the key " + Names.quote(key) + ", which already lies in "
                                + Names.quote(rooms.get(other).id()));
            }
        }
        for (String template : room.templates()) {
            if (!templateIds.contains(template)) {
                throw PlanException.ofRoom(
                        rooms, number, "names an " + Names.unknown("template", template, templateIds));
            }
        }
        for (String spawn : room.spawns()) {
            SpawnKind kind = SpawnKind.named(spawn);
            if (kind == SpawnKind.PLAYER || kind == SpawnKind.EXIT || kind == SpawnKind.KEY) {
                throw PlanException.ofRoom(
                        rooms,
                        number,
                        "lists the spawn " + Names.quote(spawn) + ", which comes from its role or from \"holds\"");
            }
            if (kind.isHostile() && room.barsEnemies()) {
                throw PlanException.ofRoom(rooms, number, "is safe, so it cannot have the spawn " + Names.quote(spawn));
            }
        }
    }

    private void requireOne(String role) {
        int[] found = IntStream.range(0, rooms.size())
                .filter(room -> role.equals(rooms.get(room).role()))
                .toArray();
        if (found.length == 0) {
            throw new BadInputException("no room has the role \"" + role + "\"; give it to one");
        }
        if (found.length > 1) {
            throw PlanException.ofRoom(
                    rooms,
                    found[1],
                    "is a second " + role + ", after "
                            + Names.quote(rooms.get(found[0]).id()) + "; a plan has one");
        }
        if (!rooms.get(found[0]).occurrence().equals(Occurrence.ONCE)) {
            throw PlanException.ofRoom(
                    rooms, found[0], "is the " + role + ", so it cannot be optional, repeated or copied");
        }
    }

    private int[] findEnds() {
        int[] ends = new int[2 * links.size()];
        for (int link = 0; link < links.size(); link++) {
            ends[2 * link] = numberOf(links.get(link).from(), link);
            ends[2 * link + 1] = numberOf(links.get(link).to(), link);
            if (ends[2 * link] == ends[2 * link + 1]) {
                throw PlanException.ofLink(links, link, "joins a room to itself");
            }
        }
        return ends;
    }

    private int numberOf(String id, int link) {
        Integer number = roomNumbers.get(id);
        if (number == null) {
            throw PlanException.ofLink(links, link, "names an " + Names.unknown("room", id, roomNumbers.keySet()));
        }
        return number;
    }

    private void checkLocks() {
        Map<String, Integer> unused = new LinkedHashMap<>(keyRooms);
        for (int link = 0; link < links.size(); link++) {
            String key = links.get(link).key();
            if (key != null && !keyRooms.containsKey(key)) {
                throw PlanException.ofLink(
                        links, link, "needs a key that no room holds: " + Names.unknown("key", key, keyRooms.keySet()));
            }
            unused.remove(key);
        }
        unused.forEach((key, room) -> {
            throw PlanException.ofRoom(rooms, room, "holds the key " + Names.quote(key) + ", which no link needs");
        });
    }
}
