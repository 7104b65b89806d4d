package dev.pcg.level.check;

import dev.pcg.data.Names;
import dev.pcg.level.Door;
import dev.pcg.level.Key;
import dev.pcg.level.Level;
import dev.pcg.level.Room;
import dev.pcg.level.graph.LockGraph;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.joml.Vector3d;
import org.jspecify.annotations.Nullable;

/** Plays the regions and doors, and compares what they allow with what the rooms and connections say. */
final class LockCheck {
    private final Level level;
    private final DoorRegions regions;
    private final Stops stops;
    private final Findings findings;
    /** Every key that a spawn, door or connection names, with its number. Those that have a spawn come first. */
    private final Map<String, Integer> keys = new LinkedHashMap<>();

    private final List<LockGraph.Edge> edges = new ArrayList<>();
    private final int[] roomRegions;

    LockCheck(Level level, DoorRegions regions, Stops stops, Findings findings) {
        this.level = level;
        this.regions = regions;
        this.stops = stops;
        this.findings = findings;
        stops.keys().forEach(key -> numberOf(key.spawn().namedKey()));
        for (int gate = 0; gate < regions.gates().size(); gate++) {
            Door door = regions.gates().get(gate).door();
            edges.add(new LockGraph.Edge(
                    regions.beside(gate, true), regions.beside(gate, false), numberOf(door.namedKey()), door.kind()));
        }
        level.connections().forEach(connection -> numberOf(connection.namedKey()));
        roomRegions = level.rooms().stream()
                .mapToInt(room -> regions.ofSection(room.id()).orElse(LockGraph.NONE))
                .toArray();
    }

    void run() {
        for (Room room : level.rooms()) {
            if (roomRegions[room.id()] == LockGraph.NONE) {
                findings.add(
                        Fault.Kind.OUT_OF_REACH, Findings.describe(room) + " has no walls of its own", centreOf(room));
                return;
            }
        }
        boolean locksHold = true;
        for (int key = 0; key < keys.size(); key++) {
            locksHold &= holds(key);
        }
        int[] keyRegions = new int[keys.size()];
        Arrays.setAll(
                keyRegions,
                key -> key < stops.keys().size() ? regionOf(stops.keys().get(key)) : LockGraph.NONE);
        LockGraph graph =
                new LockGraph(regions.count(), edges, keyRegions, regionOf(stops.player()), regionOf(stops.exit()));
        LockGraph.Fault fault = graph.fault().orElse(null);
        if (fault instanceof LockGraph.Unreachable unreachable) {
            report(unreachable, graph);
        } else if (fault instanceof LockGraph.Trap trap) {
            String without = trap.key() == LockGraph.NONE ? "" : " without the key " + Names.quote(nameOf(trap.key()));
            findings.add(
                    Fault.Kind.ONE_WAY_TRAP,
                    "a player who passes a one-way door" + without + " may never reach the exit",
                    regions.gates().get(trap.edge()).centre());
        } else if (locksHold) {
            compareZones(graph.zones());
        }
    }

    /** With one key's doors shut, rooms may be joined only where connections without that key join them. */
    private boolean holds(int key) {
        DisjointSets open = new DisjointSets(regions.count());
        edges.stream().filter(edge -> edge.key() != key).forEach(edge -> open.join(edge.from(), edge.to()));
        DisjointSets claimed = new DisjointSets(roomRegions.length);
        level.connections().stream()
                .filter(connection -> numberOf(connection.namedKey()) != key)
                .forEach(connection -> claimed.join(connection.from(), connection.to()));
        Room[] firstRooms = new Room[regions.count()];
        for (Room room : level.rooms()) {
            int part = open.find(roomRegions[room.id()]);
            if (firstRooms[part] == null) {
                firstRooms[part] = room;
            } else if (claimed.find(firstRooms[part].id()) != claimed.find(room.id())) {
                findings.add(
                        Fault.Kind.LOCK_BYPASS,
                        "the lock " + Names.quote(nameOf(key)) + " can be passed by on the way from "
                                + Findings.describe(firstRooms[part]) + " to " + Findings.describe(room),
                        centreOf(room));
                return false;
            }
        }
        return true;
    }

    private void report(LockGraph.Unreachable fault, LockGraph graph) {
        int key = fault.edge() == LockGraph.NONE
                ? LockGraph.NONE
                : edges.get(fault.edge()).key();
        Optional<Room> room = level.rooms().stream()
                .filter(each -> roomRegions[each.id()] == fault.place())
                .findFirst();
        String lost = room.map(Findings::describe).orElse("a passage") + " is out of reach";
        if (fault.edge() == LockGraph.NONE) {
            findings.add(
                    Fault.Kind.OUT_OF_REACH,
                    lost + ": no way leads there",
                    room.map(LockCheck::centreOf).orElseGet(() -> regions.pointOf(fault.place())));
        } else if (key != LockGraph.NONE
                && key < stops.keys().size()
                && !graph.reachWithout(key).get(regionOf(stops.keys().get(key)))) {
            SpawnClearance body = stops.keys().get(key);
            findings.add(
                    Fault.Kind.OUT_OF_REACH,
                    Findings.describe(body.spawn()) + " cannot be reached before its lock",
                    body.centre());
        } else {
            String cause = key >= stops.keys().size()
                    ? "there is no key for the lock " + Names.quote(nameOf(key))
                    : "a door opens only from there";
            findings.add(
                    Fault.Kind.OUT_OF_REACH,
                    lost + ": " + cause,
                    regions.gates().get(fault.edge()).centre());
        }
    }

    private void compareZones(int[] zones) {
        for (Room room : level.rooms()) {
            int zone = zones[roomRegions[room.id()]];
            if (zone != room.zone()) {
                findings.add(
                        Fault.Kind.WRONG_ZONE,
                        "the keys needed to get here number " + zone + ", but the room's zone is " + room.zone(),
                        centreOf(room));
            }
        }
    }

    private int regionOf(SpawnClearance body) {
        return regions.at(body.inside()).orElseThrow();
    }

    private int numberOf(@Nullable Key key) {
        return key == null ? LockGraph.NONE : keys.computeIfAbsent(key.name(), absent -> keys.size());
    }

    private String nameOf(int key) {
        return List.copyOf(keys.keySet()).get(key);
    }

    private static Vector3d centreOf(Room room) {
        return new Vector3d(room.bounds().centre());
    }
}
