package dev.pcg.level.base;

import static dev.pcg.internal.Lists.toReadOnlyList;

import dev.pcg.level.CustomProperties;
import dev.pcg.level.Key;
import dev.pcg.level.Level;
import dev.pcg.level.Room;
import dev.pcg.level.Side;
import dev.pcg.level.Spawn;
import dev.pcg.level.SpawnKind;
import dev.pcg.level.check.LevelCheck;
import dev.pcg.mesh.Vectors;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** A user's spawns in place of a level's, with a route that suits them. */
record OwnSpawns(List<Spawn> spawns, List<Vector3fc> route) {
    /** A spawn within this share of its radius from a wall is on it. */
    private static final float ON_WALL = 0.05f;

    private static final float SAME_PLACE_METRES = 1e-3f;

    static OwnSpawns of(Level level, List<Spawn> given) {
        SpawnPool pool = new SpawnPool();
        given.forEach(spawn -> pool.put(settled(spawn, level)));
        List<Spawn> spawns = Collections.unmodifiableList(pool);
        boolean sameStops = stops(spawns).equals(stops(level.spawns()));
        return new OwnSpawns(
                spawns, sameStops ? level.route() : reroute(level, spawns).orElse(level.route()));
    }

    /** A level's spawns, with those on its walls moved onto other walls; empty if none has to move. */
    static Optional<OwnSpawns> reseated(Level level, LevelCheck newWalls) {
        SpawnPool pool = new SpawnPool();
        level.spawns().forEach(spawn -> pool.put(reseated(spawn, level, newWalls)));
        return pool.equals(level.spawns())
                ? Optional.empty()
                : Optional.of(new OwnSpawns(Collections.unmodifiableList(pool), level.route()));
    }

    private static Spawn reseated(Spawn spawn, Level level, LevelCheck newWalls) {
        float near = ON_WALL * spawn.radius();
        for (Vector3fc up : List.of(spawn.facing(), Side.UP.direction())) {
            Vector3f front = new Vector3f(up).mul(spawn.radius()).add(spawn.position());
            if (level.isWall(new Vector3f(up).mul(-near).add(spawn.position())) && !level.isWall(front)) {
                return newWalls.raycast(front, new Vector3f(up).negate(), spawn.radius() + level.cellSize() / 2)
                        .filter(hit -> Vectors.distance(hit.point(), spawn.position()) > SAME_PLACE_METRES)
                        .map(hit -> spawn.withPosition(hit.point()))
                        .orElse(spawn);
            }
        }
        return spawn;
    }

    /** Whether it only leaves out spawns that the level can do without, and sets properties: that can do no harm. */
    boolean isChosenFrom(Level level) {
        Set<Spawn> offered = new HashSet<>();
        level.spawns().forEach(spawn -> offered.add(bare(spawn)));
        return spawns.stream().allMatch(spawn -> offered.remove(bare(spawn)))
                && stops(spawns).size() == stops(level.spawns()).size();
    }

    /** A copy that the caller cannot change, with the room that it stands in. */
    private static Spawn settled(Spawn spawn, Level level) {
        return new Spawn(
                spawn.name(),
                new Vector3f(spawn.position()),
                new Vector3f(spawn.facing()),
                spawn.radius(),
                level.roomHolding(spawn).map(Room::id).orElse(Room.NONE),
                spawn.namedKey(),
                spawn.properties());
    }

    /** Goes to the exit as soon as it can, and until then to the first key in the list that it can get to. */
    private static Optional<List<Vector3fc>> reroute(Level level, List<Spawn> spawns) {
        List<Spawn> goals = new ArrayList<>(ofKind(SpawnKind.EXIT, spawns));
        goals.addAll(ofKind(SpawnKind.KEY, spawns));
        List<Vector3fc> route = new ArrayList<>();
        ofKind(SpawnKind.PLAYER, spawns).forEach(player -> route.add(above(player, level)));
        Set<String> held = new HashSet<>();
        for (int next = 0; next < goals.size() && !route.isEmpty(); next++) {
            Spawn goal = goals.get(next);
            Optional<List<Vector3fc>> leg = level.pathWithKeys(route.get(route.size() - 1), above(goal, level), held);
            if (leg.isPresent()) {
                route.addAll(leg.get().subList(1, leg.get().size()));
                Key key = goal.namedKey();
                if (key == null) {
                    return Optional.of(List.copyOf(route));
                }
                held.add(key.name());
                goals.remove(next);
                next = -1;
            }
        }
        return Optional.empty();
    }

    /** A walker's route runs as high above each spawn as it did above the player. */
    private static Vector3fc above(Spawn spawn, Level level) {
        float lift = level.route().get(0).y()
                - level.spawns(SpawnKind.PLAYER).get(0).position().y();
        return new Vector3f(spawn.position()).add(0, lift, 0);
    }

    private static List<Spawn> stops(List<Spawn> spawns) {
        return spawns.stream()
                .filter(spawn -> spawn.kind().isEssential())
                .map(OwnSpawns::bare)
                .collect(toReadOnlyList());
    }

    private static List<Spawn> ofKind(SpawnKind kind, List<Spawn> spawns) {
        return spawns.stream().filter(spawn -> spawn.kind() == kind).collect(toReadOnlyList());
    }

    private static Spawn bare(Spawn spawn) {
        return spawn.withProperties(CustomProperties.NONE);
    }
}
