package dev.pcg.level.check;

import dev.pcg.level.Connection;
import dev.pcg.level.Door;
import dev.pcg.level.KeyColour;
import dev.pcg.level.Level;
import dev.pcg.level.Room;
import dev.pcg.level.Section;
import dev.pcg.level.Side;
import dev.pcg.level.Spawn;
import dev.pcg.level.SpawnKind;
import dev.pcg.level.Walker;
import dev.pcg.mesh.Material;
import dev.pcg.mesh.Mesh;
import dev.pcg.mesh.MeshBuilder;
import dev.pcg.mesh.Surface;
import java.lang.reflect.InvocationHandler;
import java.lang.reflect.Proxy;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.joml.Vector3d;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** The parts of a level, in lists that a test may change. */
final class Damaged {
    final Level original;
    final List<Room> rooms;
    final List<Door> doors;
    final List<Spawn> spawns;
    final List<Connection> connections;
    final List<Vector3fc> route;
    final List<List<Surface.Triangle>> walls = new ArrayList<>();
    Optional<Walker> walker = Optional.empty();

    Damaged(Level level) {
        original = level;
        rooms = new ArrayList<>(level.rooms());
        doors = new ArrayList<>(level.doors());
        spawns = new ArrayList<>(level.spawns());
        connections = new ArrayList<>(level.connections());
        route = new ArrayList<>(level.route());
        level.sections()
                .forEach(section -> walls.add(Surface.of(level.mesh(section)).triangles()));
    }

    List<Fault> faults() {
        InvocationHandler parts = (proxy, method, arguments) -> switch (method.getName()) {
            case "rooms" -> rooms;
            case "doors" -> doors;
            case "spawns" -> spawns;
            case "connections" -> connections;
            case "route" -> route;
            case "walker" -> walker;
            case "mesh" -> mesh(walls.get(((Section) arguments[0]).id()));
            default -> method.invoke(original, arguments);
        };
        return LevelCheck.of((Level)
                        Proxy.newProxyInstance(Level.class.getClassLoader(), new Class<?>[] {Level.class}, parts))
                .faults();
    }

    /** The first door of a lock. */
    Door lock(KeyColour colour) {
        return doors.stream().filter(door -> door.key() == colour).findFirst().orElseThrow();
    }

    void changeLock(KeyColour colour, UnaryOperator<Door> change) {
        doors.replaceAll(door -> door.key() == colour ? change.apply(door) : door);
    }

    void move(KeyColour colour, Vector3fc to) {
        spawns.removeIf(spawn -> !spawn.kind().isEssential());
        spawns.replaceAll(spawn -> spawn.key() != colour
                ? spawn
                : new Spawn(SpawnKind.KEY, to, spawn.facing(), spawn.radius(), roomAt(to), colour));
    }

    void add(SpawnKind kind, Vector3fc at, float radius) {
        spawns.add(new Spawn(kind, at, Side.NORTH.direction(), radius, roomAt(at), null));
    }

    /** Adds a pyramid with its base below a point and its tip above. */
    void addSolid(Vector3fc at, double size, boolean facesOutward) {
        Vector3d tip = new Vector3d(at).add(0, size, 0);
        Vector3d a = new Vector3d(at).add(0, -size, size);
        Vector3d b = new Vector3d(at).add(size, -size, -size);
        Vector3d c = new Vector3d(at).add(-size, -size, -size);
        Stream.of(
                        new Surface.Triangle(a, b, tip),
                        new Surface.Triangle(b, c, tip),
                        new Surface.Triangle(c, a, tip),
                        new Surface.Triangle(a, c, b))
                .forEach(face -> walls.get(walls.size() - 1).add(facesOutward ? face : face.flipped()));
    }

    private int roomAt(Vector3fc point) {
        return original.roomAt(point).map(Room::id).orElse(Room.NONE);
    }

    private static Mesh mesh(List<Surface.Triangle> triangles) {
        MeshBuilder mesh = new MeshBuilder().part("walls", Material.matte("rock", 0x808080));
        for (Surface.Triangle face : triangles) {
            Vector3f normal = new Vector3f().set(face.areaNormal().normalize());
            int[] corners = Stream.of(face.a(), face.b(), face.c())
                    .mapToInt(corner -> mesh.vertex(new Vector3f().set(corner), normal, 0, 0))
                    .toArray();
            mesh.triangle(corners[0], corners[1], corners[2]);
        }
        return mesh.build();
    }
}
