package dev.pcg.level.check;

import static dev.pcg.internal.Lists.toReadOnlyList;

import dev.pcg.internal.BoxTree;
import dev.pcg.level.Level;
import dev.pcg.level.LinkKind;
import dev.pcg.level.NavGraph;
import dev.pcg.level.Spawn;
import dev.pcg.mesh.solid.Segment;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/**
 * The space that a level promises to keep free: its clearance round the route, the connections and a ship's
 * waypoints, and a ball round each spawn. A mesher asks it before it adds a prop, so that {@link LevelCheck} finds nothing in the way.
 */
public final class FreeSpace {
    /** Keeps nothing free. */
    public static final FreeSpace NONE = new FreeSpace(List.of(), List.of());

    private record Capsule(Segment line, double radius) {}

    /** Those of the spawns come first. */
    private final List<Capsule> capsules;

    private final List<Spawn> spawns;
    private final BoxTree tree;

    private FreeSpace(List<Spawn> spawns, List<Capsule> capsules) {
        this.spawns = spawns;
        this.capsules = capsules;
        tree = new BoxTree(IntStream.range(0, capsules.size()).toArray(), (index, into, at) -> {
            Capsule capsule = capsules.get(index);
            Vector3f from = new Vector3f().set(capsule.line.from());
            Vector3f to = new Vector3f().set(capsule.line.to());
            Vector3f reach = new Vector3f((float) capsule.radius);
            BoxTree.store(new Vector3f(from).min(to).sub(reach), from.max(to).add(reach), into, at);
        });
    }

    public static FreeSpace of(Level level) {
        List<Capsule> capsules = new ArrayList<>();
        for (Spawn spawn : level.spawns()) {
            capsules.add(new Capsule(Segment.of(spawn.position(), spawn.position()), spawn.radius()));
        }
        addLine(level.route(), level.clearance(), capsules);
        level.connections().forEach(way -> addLine(way.path(), level.clearance(), capsules));
        // A walker's waypoints are every tile of the floor, which would leave no place for anything.
        if (level.walker().isEmpty()) {
            NavGraph graph = level.navigation();
            for (int node = 0; node < graph.nodeCount(); node++) {
                for (NavGraph.Edge edge : graph.edges(node)) {
                    if (edge.to() > node || edge.kind() == LinkKind.ONE_WAY) {
                        addLine(List.of(graph.position(node), graph.position(edge.to())), level.clearance(), capsules);
                    }
                }
            }
        }
        return new FreeSpace(level.spawns(), capsules);
    }

    private static void addLine(List<Vector3fc> line, double radius, List<Capsule> capsules) {
        for (int i = 1; i < line.size(); i++) {
            capsules.add(new Capsule(Segment.of(line.get(i - 1), line.get(i)), radius));
        }
    }

    /** Whether a triangle stays out of it. A solid may still hold a whole spawn: see {@link #spawnsNear}. */
    public boolean admits(Vector3dc a, Vector3dc b, Vector3dc c) {
        Vector3dc low = a.min(b, new Vector3d()).min(c);
        Vector3dc high = a.max(b, new Vector3d()).max(c);
        for (int index : tree.near(low, high, 0)) {
            Capsule capsule = capsules.get(index);
            if (squaredGap(low, high, capsule.line) < capsule.radius * capsule.radius) {
                Triangle triangle = new Triangle(a, b, c);
                if (triangle.distanceTo(triangle.nearestOn(capsule.line)) < capsule.radius) {
                    return false;
                }
            }
        }
        return true;
    }

    /** The spawns whose balls may reach into the box round two points, in the level's order. */
    public List<Spawn> spawnsNear(Vector3dc from, Vector3dc to) {
        return Arrays.stream(tree.near(from, to, 0))
                .filter(index -> index < spawns.size())
                .sorted()
                .mapToObj(spawns::get)
                .collect(toReadOnlyList());
    }

    /** Between a box and the box round a segment. */
    private static double squaredGap(Vector3dc low, Vector3dc high, Segment line) {
        double sum = 0;
        for (int axis = 0; axis < 3; axis++) {
            double from = line.from().get(axis);
            double to = line.to().get(axis);
            double gap = Math.max(0, Math.max(low.get(axis) - Math.max(from, to), Math.min(from, to) - high.get(axis)));
            sum += gap * gap;
        }
        return sum;
    }
}
