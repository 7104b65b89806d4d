package dev.pcg.level.cave.play;

import dev.pcg.internal.CellIndex;
import dev.pcg.internal.Heap;
import dev.pcg.internal.Indexes;
import dev.pcg.internal.IntList;
import dev.pcg.level.Door;
import dev.pcg.level.Key;
import dev.pcg.level.LinkKind;
import dev.pcg.level.NavGraph;
import dev.pcg.level.cave.dig.CaveLayout;
import dev.pcg.level.cave.dig.CaveTunnel;
import dev.pcg.level.cave.dig.ChamberTrails;
import dev.pcg.level.cave.rock.CaveVolume;
import dev.pcg.mesh.Vectors;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;

/** A cave's trails as waypoints: those of each chamber in turn, and then those of each tunnel. */
public final class CaveGraph implements NavGraph {
    /** The most places that are tried on the way from a hidden point to one in sight of a trail. */
    private static final int MOST_DETOUR_POINTS = 4000;

    private static final double DETOUR_STEP = 0.7;

    private record Reached(int node, double cost, @Nullable Reached before) {}

    private record Detour(Vector3dc point, @Nullable Detour before) {}

    private final CaveLayout layout;
    private final CaveVolume volume;
    private final List<Door> doors;
    private final List<Vector3fc> positions = new ArrayList<>();
    private final List<List<Edge>> edges = new ArrayList<>();

    /** The first node of each section, and one more. */
    private final IntList firsts = new IntList();

    public CaveGraph(CaveLayout layout, CaveVolume volume, List<Door> doors) {
        this.layout = layout;
        this.volume = volume;
        this.doors = doors;
        for (ChamberTrails trails : layout.trails()) {
            int first = addNodes(trails.points());
            trails.legs().forEach(leg -> join(first + leg.from(), first + leg.to(), null, LinkKind.DOOR));
        }
        for (int link = 0; link < layout.tunnels().size(); link++) {
            addTunnel(link);
        }
        firsts.add(positions.size());
    }

    private int addNodes(List<Vector3dc> points) {
        firsts.add(positions.size());
        for (Vector3dc point : points) {
            positions.add(new Vector3f().set(point));
            edges.add(new ArrayList<>(2));
        }
        return positions.size() - points.size();
    }

    /** No node lies in a door, so that just one edge passes it. */
    private void addTunnel(int link) {
        CaveTunnel tunnel = layout.tunnels().get(link);
        List<Vector3dc> points = new ArrayList<>(tunnel.points());
        if (tunnel.hasDoor()) {
            points.remove(CaveTunnel.DOOR_STEP);
        }
        int first = addNodes(points);
        join(nodeOf(tunnel.from(), layout.arrival(tunnel, 0)), first, null, LinkKind.DOOR);
        for (int i = 1; i < points.size(); i++) {
            boolean isDoor = tunnel.hasDoor() && i == CaveTunnel.DOOR_STEP;
            LinkKind kind = isDoor ? layout.plan().links().get(link).kind() : LinkKind.DOOR;
            join(first + i - 1, first + i, isDoor ? CaveDoors.keyOf(layout.plan(), link) : null, kind);
        }
        join(positions.size() - 1, nodeOf(tunnel.to(), layout.arrival(tunnel, 1)), null, LinkKind.DOOR);
    }

    private void join(int from, int to, @Nullable Key key, LinkKind kind) {
        float length = (float) Vectors.distance(positions.get(from), positions.get(to));
        edges.get(from).add(new Edge(to, length, key, kind));
        if (kind != LinkKind.ONE_WAY) {
            edges.get(to).add(new Edge(from, length, key, kind == LinkKind.SHORTCUT ? LinkKind.DOOR : kind));
        }
    }

    /** The node of a point of a chamber's trails. */
    int nodeOf(int room, int point) {
        return firsts.get(room) + point;
    }

    @Override
    public int nodeCount() {
        return positions.size();
    }

    @Override
    public Vector3fc position(int node) {
        return positions.get(Indexes.check("node", node, nodeCount()));
    }

    @Override
    public List<Edge> edges(int node) {
        return Collections.unmodifiableList(edges.get(Indexes.check("node", node, nodeCount())));
    }

    @Override
    public OptionalInt nodeNear(Vector3fc point) {
        return volume.isWall(point) ? OptionalInt.empty() : approach(point, new ArrayList<>());
    }

    /** The corners of the shortest way between two open points. A shortcut counts as not yet opened. */
    public Optional<List<Vector3fc>> way(Vector3fc from, Vector3fc to, Predicate<Key> isHeld) {
        List<Vector3fc> corners = new ArrayList<>();
        List<Vector3fc> ending = new ArrayList<>();
        OptionalInt start = approach(from, corners);
        OptionalInt end = approach(to, ending);
        if (start.isEmpty() || end.isEmpty()) {
            return Optional.empty();
        }
        Collections.reverse(ending);
        return between(
                        start.getAsInt(),
                        end.getAsInt(),
                        edge -> edge.kind() != LinkKind.SHORTCUT
                                && (edge.namedKey() == null || isHeld.test(edge.namedKey())))
                .map(middle -> {
                    corners.addAll(middle);
                    corners.addAll(ending);
                    return corners;
                });
    }

    /** The shortest way between two nodes of one chamber. */
    List<Vector3fc> within(int room, int from, int to) {
        return between(from, to, edge -> edge.to() >= firsts.get(room) && edge.to() < firsts.get(room + 1))
                .orElseThrow();
    }

    private Optional<List<Vector3fc>> between(int from, int to, Predicate<Edge> isOpen) {
        BitSet done = new BitSet();
        Heap<Reached> open =
                new Heap<>(Comparator.comparingDouble(Reached::cost).thenComparingInt(Reached::node));
        for (open.add(new Reached(from, 0, null)); !open.isEmpty(); ) {
            Reached here = open.remove();
            if (here.node == to) {
                List<Vector3fc> way = new ArrayList<>();
                for (Reached step = here; step != null; step = step.before) {
                    way.add(positions.get(step.node));
                }
                Collections.reverse(way);
                return Optional.of(way);
            }
            if (!done.get(here.node)) {
                done.set(here.node);
                for (Edge edge : edges.get(here.node)) {
                    if (!done.get(edge.to()) && isOpen.test(edge)) {
                        open.add(new Reached(edge.to(), here.cost + edge.length(), here));
                    }
                }
            }
        }
        return Optional.empty();
    }

    /** A node for a point. One behind a pillar sees none, so this floods out from it, and adds the corners on the way. */
    private OptionalInt approach(Vector3fc point, List<Vector3fc> corners) {
        Vector3d origin = new Vector3d(point);
        CellIndex seen = new CellIndex(16);
        List<Detour> queue = new ArrayList<>(List.of(new Detour(origin, null)));
        for (int head = 0; head < Math.min(queue.size(), MOST_DETOUR_POINTS); head++) {
            Detour here = queue.get(head);
            OptionalInt node = nodeInSight(here.point);
            if (node.isPresent()) {
                for (Detour step = here; step.before != null; step = step.before) {
                    corners.add(0, new Vector3f().set(step.point));
                }
                return node;
            }
            for (int way = 0; way < 27; way++) {
                int layer = way / 9;
                int row = way / 3 % 3;
                Vector3d next = new Vector3d(way % 3 - 1, row - 1, layer - 1)
                        .mul(DETOUR_STEP)
                        .add(here.point);
                Vector3d cell = new Vector3d(next).sub(origin).mul(1 / DETOUR_STEP);
                if (isInSight(here.point, next)
                        && seen.size()
                                == seen.add(
                                        (int) Math.rint(cell.x), (int) Math.rint(cell.y), (int) Math.rint(cell.z))) {
                    queue.add(new Detour(next, here));
                }
            }
        }
        return OptionalInt.empty();
    }

    private OptionalInt nodeInSight(Vector3dc point) {
        Vector3f place = new Vector3f().set(point);
        return Arrays.stream(volume.sectionsAt(point))
                .flatMap(section -> IntStream.range(firsts.get(section), firsts.get(section + 1)))
                .boxed()
                .sorted(Comparator.comparingDouble(node -> Vectors.distance(positions.get(node), place)))
                .filter(node -> isInSight(point, new Vector3d(positions.get(node))))
                .mapToInt(node -> node)
                .findFirst();
    }

    private boolean isInSight(Vector3dc from, Vector3dc to) {
        return volume.isInSight(from, to) && doors.stream().noneMatch(door -> passes(door, from, to));
    }

    private static boolean passes(Door door, Vector3dc from, Vector3dc to) {
        Vector3d facing = new Vector3d(door.facing());
        Vector3d centre = new Vector3d(door.bounds().centre());
        double before = Vectors.dot(new Vector3d(from).sub(centre), facing);
        double after = Vectors.dot(new Vector3d(to).sub(centre), facing);
        return (before >= 0) != (after >= 0)
                && door.bounds().contains(new Vector3f().set(Vectors.between(from, to, before / (before - after))));
    }
}
