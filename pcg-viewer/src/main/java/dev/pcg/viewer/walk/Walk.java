package dev.pcg.viewer.walk;

import dev.pcg.level.Door;
import dev.pcg.level.Key;
import dev.pcg.level.Level;
import dev.pcg.level.LinkKind;
import dev.pcg.level.Room;
import dev.pcg.level.Spawn;
import dev.pcg.level.SpawnKind;
import dev.pcg.level.Walker;
import dev.pcg.level.nav.Access;
import dev.pcg.mesh.Bounds;
import dev.pcg.mesh.TriangleTree;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.joml.Vector3d;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** One try at a level on foot: where the walker is, the keys that it holds, and the doors that it has opened. */
final class Walk {
    /** In heights of the walker: how near a door opens or a key is taken, and how far it may fall below the level. */
    private static final double DOOR_REACH = 0.9;

    private static final double HAND_REACH = 0.5;
    private static final double ABYSS = 5;
    /** In radii: nearer than a shut door lets it come, so that a door never shuts on it. */
    private static final double IN_DOORWAY = 0.8;

    private static final double SECONDS_TO_OPEN = 0.35;

    final Level level;
    final Walker walker;

    private final TriangleTree solids;
    private final Set<Key> keys = new LinkedHashSet<>();
    /** For each door, from 0 when shut to 1. */
    private final double[] openings;

    private final Set<Integer> visited = new HashSet<>();
    private Access access = Access.NONE;
    private WalkerBody body;
    private String notice = "";
    private double metres;
    private boolean doorsMove;
    private boolean finished;

    Walk(Level level, TriangleTree solids) {
        this.level = level;
        this.solids = solids;
        walker = level.walker().orElseThrow();
        openings = new double[level.doors().size()];
        body = new WalkerBody(solids, walker, start());
    }

    WalkerBody body() {
        return body;
    }

    Set<Key> keys() {
        return Collections.unmodifiableSet(keys);
    }

    /** Why the door in front of it is shut, or what has just happened. */
    String notice() {
        return notice;
    }

    double metres() {
        return metres;
    }

    boolean hasVisited(Room room) {
        return visited.contains(room.id());
    }

    boolean isFinished() {
        return finished;
    }

    boolean isAtRest() {
        return body.isGrounded() && !doorsMove;
    }

    Vector3f middle() {
        return new Vector3f().set(body.feet()).add(0, walker.height() / 2, 0);
    }

    void placeAt(Vector3fc feet) {
        body = new WalkerBody(solids, walker, feet);
    }

    /** Goes on from a walk of the level as it was before an edit, if that place is still open. */
    void resume(Walk earlier) {
        if (!level.isWall(earlier.middle())) {
            placeAt(new Vector3f().set(earlier.body.feet()));
            metres = earlier.metres;
            keySpawns().filter(spawn -> earlier.keys.contains(spawn.namedKey())).forEach(this::take);
        }
    }

    void takeAllKeys() {
        keySpawns().forEach(this::take);
    }

    /** Finds any secret door within reach. */
    void search() {
        doorsWithin(DOOR_REACH * walker.height())
                .filter(index -> level.doors().get(index).kind() == LinkKind.SECRET)
                .forEach(index -> access = access.withOpened(index));
    }

    void advance(double east, double south, double seconds) {
        Vector3d before = new Vector3d(body.feet());
        notice = "";
        List<Bounds> barriers = workDoors(seconds);
        body.move(east, south, seconds, barriers);
        metres += Math.hypot(body.feet().x() - before.x, body.feet().z() - before.z);
        level.roomAt(middle()).ifPresent(room -> visited.add(room.id()));
        for (Spawn spawn : keySpawns().filter(this::touches).toList()) {
            take(spawn);
            notice = "You have the " + Objects.requireNonNull(spawn.namedKey()).name() + " key";
        }
        if (level.spawns(SpawnKind.EXIT).stream().anyMatch(this::touches)) {
            finished = true;
            notice = "This is the exit";
        }
        if (body.feet().y() < level.bounds().min().y() - ABYSS * walker.height()) {
            placeAt(start());
        }
    }

    /** By the index of each open door's and taken key's marker, the metres that it has risen; infinite if it is gone. */
    Map<Integer, Float> lifts() {
        Map<Integer, Float> lifts = new HashMap<>();
        List<Spawn> spawns = level.spawns();
        for (int index = 0; index < spawns.size(); index++) {
            if (keys.contains(spawns.get(index).namedKey())) {
                lifts.put(index, Float.POSITIVE_INFINITY);
            }
        }
        for (int index = 0; index < openings.length; index++) {
            if (openings[index] > 0) {
                float height = level.doors().get(index).bounds().size().y();
                lifts.put(
                        spawns.size() + index,
                        openings[index] < 1 ? (float) openings[index] * height : Float.POSITIVE_INFINITY);
            }
        }
        return lifts;
    }

    /** A door that lets it through opens, and stays open unless it leads one way. Returns the others that are near. */
    private List<Bounds> workDoors(double seconds) {
        List<Bounds> barriers = new ArrayList<>();
        Set<Integer> opening = new HashSet<>();
        for (int index :
                doorsWithin(DOOR_REACH * walker.height() + walker.radius()).toArray()) {
            Door door = level.doors().get(index);
            boolean inFront = middle().sub(door.bounds().centre()).dot(door.facing()) >= 0;
            boolean inDoorway = openings[index] > 0 && distanceTo(door) < IN_DOORWAY * walker.radius();
            if (access.passes(index, door, inFront) || inDoorway) {
                opening.add(index);
                access = access.withOpened(index);
            } else {
                barriers.add(door.bounds());
                notice = openings[index] > 0 ? notice : whyShut(door);
            }
        }
        doorsMove = false;
        for (int index = 0; index < openings.length; index++) {
            boolean stays = openings[index] > 0 && level.doors().get(index).kind() != LinkKind.ONE_WAY;
            double change = (opening.contains(index) || stays ? 1 : -1) * seconds / SECONDS_TO_OPEN;
            openings[index] = Math.max(0, Math.min(1, openings[index] + change));
            doorsMove |= openings[index] > 0 && openings[index] < 1;
        }
        return barriers;
    }

    private String whyShut(Door door) {
        Key key = door.namedKey();
        if (key != null && !keys.contains(key)) {
            return "Locked: it needs the " + key.name() + " key";
        }
        return switch (door.kind()) {
            case SECRET -> "A secret door: press Enter to find it";
            case SHORTCUT -> "A shortcut: it is barred from the other side";
            default -> "A one-way door: it opens only from the other side";
        };
    }

    private IntStream doorsWithin(double reach) {
        return IntStream.range(0, openings.length).filter(index -> {
            Door door = level.doors().get(index);
            return distanceTo(door) < reach
                    && Math.abs(WalkerBody.nearestIn(door.bounds(), new Vector3d(middle()))
                                            .y()
                                    - middle().y)
                            < walker.height() / 2;
        });
    }

    private double distanceTo(Door door) {
        Vector3d middle = new Vector3d(middle());
        return WalkerBody.nearestIn(door.bounds(), middle).distance(middle);
    }

    private boolean touches(Spawn spawn) {
        return middle().distance(spawn.position()) < walker.height() / 2 + HAND_REACH * walker.height();
    }

    private void take(Spawn spawn) {
        Key key = Objects.requireNonNull(spawn.namedKey());
        keys.add(key);
        access = access.withKeys(key.name());
    }

    private Stream<Spawn> keySpawns() {
        return level.spawns(SpawnKind.KEY).stream();
    }

    private Vector3fc start() {
        return level.spawns(SpawnKind.PLAYER).get(0).position();
    }
}
