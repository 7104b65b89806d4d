package example.jme;

import dev.pcg.level.Door;
import dev.pcg.level.Key;
import dev.pcg.level.LinkKind;
import dev.pcg.level.Spawn;
import dev.pcg.level.SpawnKind;
import dev.pcg.level.dungeon.DungeonLevel;
import dev.pcg.level.nav.Access;
import dev.pcg.level.nav.NavMesh;
import dev.pcg.level.nav.NavPoint;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.stream.Stream;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** The rules of the dungeon walk, which need no window. The navigation mesh is all the physics that they have. */
final class Adventurer {
    // In metres.
    private static final float ARM_LENGTH = 1.5f;
    private static final float DOOR_REACH = 4;
    private static final float LONGEST_STEP = 0.25f;
    private static final float AT_A_CORNER = 0.01f;

    final List<Key> keys = new ArrayList<>();

    private final DungeonLevel level;
    private final NavMesh mesh;
    private final List<Spawn> keysLeft;
    private final Spawn exit;
    private final Deque<Vector3fc> way = new ArrayDeque<>();
    private Access access = Access.NONE.withSecrets();
    private NavPoint place;

    Adventurer(DungeonLevel level) {
        this.level = level;
        mesh = level.navMesh();
        keysLeft = new ArrayList<>(level.spawns(SpawnKind.KEY));
        exit = level.spawns(SpawnKind.EXIT).get(0);
        place = mesh.nearest(level.spawns(SpawnKind.PLAYER).get(0).position());
    }

    Vector3fc feet() {
        return place.position();
    }

    boolean isOut() {
        return keysLeft.isEmpty() && exit.position().distance(feet()) < ARM_LENGTH;
    }

    /** Whether a door is near, and lets the adventurer through. */
    boolean opens(int index) {
        Door door = level.doors().get(index);
        Vector3f away = new Vector3f(feet()).sub(door.bounds().centre());
        boolean isNear = away.length() < DOOR_REACH
                && Math.abs(feet().y() - door.bounds().min().y()) < ARM_LENGTH;
        return mesh.polygon(place.polygon()).doorIndex() == index
                || (isNear && access.passes(index, door, away.dot(door.facing()) > 0));
    }

    /** Walks as the player steers, and slides along whatever is in the way. */
    void walk(float east, float south) {
        way.clear();
        int steps = (int) Math.ceil(Math.hypot(east, south) / LONGEST_STEP);
        for (int i = 0; i < steps; i++) {
            step(east / steps, south / steps);
        }
    }

    /** Walks so many metres of the way to the next key, or else to the exit. */
    void travel(float metres) {
        for (float left = metres; left > 0 && !isOut(); ) {
            if (way.isEmpty()) {
                Stream.concat(keysLeft.stream(), Stream.of(exit))
                        .flatMap(goal -> mesh.path(feet(), goal.position(), access).stream())
                        .findFirst()
                        .ifPresentOrElse(way::addAll, () -> way.add(feet()));
            }
            Vector3f ahead = new Vector3f(way.element()).sub(feet()).mul(1, 0, 1);
            float length = Math.min(Math.min(left, LONGEST_STEP), ahead.length());
            if (ahead.length() < AT_A_CORNER) {
                way.remove();
            } else {
                ahead.normalize(length);
                step(ahead.x, ahead.z);
            }
            left -= Math.max(length, AT_A_CORNER);
        }
    }

    /** The point so many metres further along the way that is being travelled. */
    Vector3fc ahead(float metres) {
        Vector3fc last = feet();
        float left = metres;
        for (Vector3fc corner : way) {
            if (last.distance(corner) > left) {
                return last.lerp(corner, left / last.distance(corner), new Vector3f());
            }
            left -= last.distance(corner);
            last = corner;
        }
        return last;
    }

    private void step(float east, float south) {
        place = mesh.move(place, east, south, access);
        int door = mesh.polygon(place.polygon()).doorIndex();
        if (door != NavMesh.NONE && level.doors().get(door).kind() == LinkKind.SHORTCUT) {
            access = access.withOpened(door);
        }
        for (Spawn spawn : List.copyOf(keysLeft)) {
            Key key = spawn.namedKey();
            if (key != null && spawn.position().distance(feet()) < ARM_LENGTH) {
                keysLeft.remove(spawn);
                keys.add(key);
                access = access.withKeys(key.name());
                way.clear();
            }
        }
    }
}
