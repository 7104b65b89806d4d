package dev.pcg.level;

import static dev.pcg.internal.Lists.toReadOnlyList;

import dev.pcg.Content;
import dev.pcg.Meshable;
import dev.pcg.level.surface.Mesher;
import dev.pcg.level.volume.Volume;
import dev.pcg.mesh.Bounds;
import dev.pcg.mesh.Mesh;
import dev.pcg.scene.Lit;
import dev.pcg.scene.PlacedLight;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/**
 * Rooms and the passages between them, carved out of solid rock. A ship of radius {@link #clearance()} can always
 * fly the {@link #route()}: every key lies before its door, and no loop leads round a lock.
 *
 * <p>Points are in metres, in the coordinates of the mesh. Parts other than the layout are worked out on first use.
 */
public interface Level extends Content, Meshable, Lit {
    /** The radius of the largest ship that is sure to fit along the route and every connection. */
    float clearance();

    /** The width of a cell in metres. A wall texture repeats once a cell. */
    float cellSize();

    /** A box around all open space. */
    Bounds bounds();

    /** Every room, at the index of its id. */
    List<Room> rooms();

    Room entrance();

    Room exit();

    List<Connection> connections();

    List<Door> doors();

    /** Places for things, to use or leave empty. None cuts into a wall or another. */
    List<Spawn> spawns();

    /** There is exactly one {@code PLAYER} and one {@code EXIT}; keys come in the order in which they are needed. */
    default List<Spawn> spawns(SpawnKind kind) {
        return spawns().stream().filter(spawn -> spawn.kind() == kind).collect(toReadOnlyList());
    }

    /** The spawns of a kind by its name, which may be a designer's own, such as {@code merchant}. */
    default List<Spawn> spawns(String name) {
        return spawns().stream().filter(spawn -> spawn.name().equals(name)).collect(toReadOnlyList());
    }

    /** The body that can finish the level on foot, if it is made for walking. Its spawns then stand on the floor. */
    default Optional<Walker> walker() {
        return Optional.empty();
    }

    /** A line from the player's spawn, through each key, to the exit's spawn. */
    List<Vector3fc> route();

    /** The room whose bounds hold the point; empty in passages and in the rock between rooms. */
    Optional<Room> roomAt(Vector3fc point);

    /** The room that a spawn stands in, by its position. One on a wall or floor may lie up to half a cell outside it. */
    default Optional<Room> roomHolding(Spawn spawn) {
        int stepsInCell = 32;
        for (int step = 0; step <= stepsInCell / 2; step++) {
            for (Vector3fc way : List.of(spawn.facing(), Side.UP.direction())) {
                Vector3f point =
                        new Vector3f(way).mul(step * cellSize() / stepsInCell).add(spawn.position());
                if (!isWall(point)) {
                    return roomAt(point);
                }
            }
        }
        return Optional.empty();
    }

    /** The rooms that a connection joins to this one, in id order. */
    List<Room> neighbours(Room room);

    /**
     * A short line between two points that passes no wall, and no door whose key is missing. Apart from its first
     * and last stretch it keeps {@link #clearance()} from walls. Empty if there is none, or a point is in a wall.
     *
     * @param keysHeld a colour stands for every key that has it
     */
    Optional<List<Vector3fc>> path(Vector3fc from, Vector3fc to, Set<KeyColour> keysHeld);

    /** A path for one who holds the keys with these {@link Key#name() names}. */
    Optional<List<Vector3fc>> pathWithKeys(Vector3fc from, Vector3fc to, Set<String> keyNames);

    /** A path for one who holds every key. */
    default Optional<List<Vector3fc>> path(Vector3fc from, Vector3fc to) {
        return path(from, to, EnumSet.allOf(KeyColour.class));
    }

    /** Whether the point is in solid rock, which includes everything outside the level. Doors are not walls. */
    boolean isWall(Vector3fc point);

    /** The first wall along a ray, if within reach. The direction need not be of unit length. Doors are ignored. */
    Optional<RayHit> raycast(Vector3fc origin, Vector3fc direction, float reach);

    /** What is open and what is rock, with more queries. */
    Volume volume();

    /**
     * This level with other spawns, the player, the exit and the keys among them. Each is given the room that it stands
     * in, and the route follows a key, player or exit that was moved. The recipe stays that of the level before.
     *
     * @throws dev.pcg.level.check.UnsoundLevelException if the result has faults
     */
    Level withSpawns(List<Spawn> spawns);

    /**
     * This level with other walls. The mesher runs once for each section, now. Spawns on a wall or floor move with
     * it. Ray casts, paths and collision boxes still go by the {@link #volume()}, and the recipe stays as it was.
     *
     * @throws dev.pcg.level.check.UnsoundLevelException if the result has faults
     */
    Level withSurface(Mesher mesher);

    /** What was replaced since it was generated: {@code surface}, {@code spawns}, both or neither. */
    List<String> replaced();

    /** Waypoints in the air, for an engine's own path-finding. What walks needs a {@link dev.pcg.level.nav.NavMesh}. */
    NavGraph navigation();

    /** The pieces of the mesh, for culling and streaming: first the rooms, by id, then the passages. */
    List<Section> sections();

    /** One piece of the walls. The pieces meet vertex to vertex, and together they are {@link #mesh()}. */
    Mesh mesh(Section section);

    default Mesh mesh(Room room) {
        return mesh(sections().get(room.id()));
    }

    /** The lights of its theme, each at a lamp or at something that glows. Plain walls have none, nor have your own unless their mesher is {@link Lit}. */
    @Override
    default List<PlacedLight> lights() {
        return List.of();
    }

    /** Solid boxes behind every wall of a section, for a physics engine. They lie in the rock, and may overlap. */
    List<Bounds> collisionBoxes(Section section);

    /** The boxes of every section. Doors have {@link Door#bounds() bounds} of their own. */
    default List<Bounds> collisionBoxes() {
        return sections().stream()
                .flatMap(section -> collisionBoxes(section).stream())
                .collect(toReadOnlyList());
    }
}
