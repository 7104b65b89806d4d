package dev.pcg.level.check;

import dev.pcg.internal.BoxTree;
import dev.pcg.internal.IntList;
import dev.pcg.mesh.Bounds;
import dev.pcg.mesh.Vectors;
import dev.pcg.mesh.solid.Segment;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/**
 * The open space as the doors part it, found from the walls alone: two stretches of wall are in one region if a line
 * along the edges of the mesh joins them and passes no door.
 */
final class DoorRegions {
    /** Where a segment passes through a door. */
    record Crossing(int gate, double share, boolean fromFront) {}

    private final SealedMesh walls;
    private final LevelTriangles mesh;
    private final List<Gate> gates;
    private final BoxTree gateTree;
    private final BitSet nearGate = new BitSet();
    /** The region of each node: the corners of the triangles, and then the front and back of each door. */
    private final int[] regions;
    /** The first node of each region. */
    private final IntList firstNodes = new IntList();

    DoorRegions(SealedMesh walls, List<Gate> gates) {
        this.walls = walls;
        this.gates = gates;
        mesh = walls.mesh();
        gateTree = new BoxTree(IntStream.range(0, gates.size()).toArray(), (gate, into, at) -> {
            Bounds slab = gates.get(gate).door().bounds();
            BoxTree.store(slab.min(), slab.max(), into, at);
        });
        gates.forEach(gate -> Arrays.stream(gate.trianglesNear(walls)).forEach(nearGate::set));
        regions = new int[sideNode(gates.size(), true)];
        DisjointSets sets = new DisjointSets(regions.length);
        for (int corner = 0; corner < 3 * mesh.triangleCount(); corner++) {
            followEdge(corner, sets);
        }
        for (int node = 0; node < regions.length; node++) {
            int first = sets.find(node);
            if (first == node && (node >= sideNode(0, true) || !walls.isProp(node / 3))) {
                regions[node] = firstNodes.size();
                firstNodes.add(node);
            } else {
                regions[node] = regions[first];
            }
        }
    }

    int count() {
        return firstNodes.size();
    }

    List<Gate> gates() {
        return gates;
    }

    int beside(int gate, boolean front) {
        return regions[sideNode(gate, front)];
    }

    /** A point on the rim of a region. */
    Vector3d pointOf(int region) {
        int door = firstNodes.get(region) - sideNode(0, true);
        return door < 0
                ? mesh.point(firstNodes.get(region))
                : gates.get(door / 2).centre();
    }

    /** Empty for a point in the rock. */
    OptionalInt at(Vector3dc point) {
        return walls.beneath(point)
                .map(hit -> OptionalInt.of(firstGateOn(hit.ray())
                        .orElseGet(() -> onWall(hit.triangle(), hit.ray().to()))))
                .orElse(OptionalInt.empty());
    }

    /** The region that most of a section's walls are in; empty if it has none. */
    OptionalInt ofSection(int section) {
        Map<Integer, Double> areas = new TreeMap<>();
        mesh.trianglesOf(section).filter(index -> !walls.isProp(index)).forEach(index -> {
            Triangle triangle = mesh.triangle(index);
            Vector3d normal = triangle.areaNormal();
            areas.merge(onWall(index, triangle.centre()), Vectors.length(normal.x, normal.y, normal.z), Double::sum);
        });
        return areas.entrySet().stream()
                .max(Map.Entry.comparingByValue())
                .map(largest -> OptionalInt.of(largest.getKey()))
                .orElse(OptionalInt.empty());
    }

    /** The doors that a segment passes, in order. */
    List<Crossing> crossings(Segment segment) {
        List<Crossing> crossings = new ArrayList<>();
        for (int gate : gateTree.near(segment.from(), segment.to(), walls.slack())) {
            double share = gates.get(gate).crossing(segment);
            if (!Double.isNaN(share)) {
                crossings.add(new Crossing(gate, share, gates.get(gate).isInFront(segment.from())));
            }
        }
        crossings.sort(Comparator.comparingDouble(Crossing::share));
        return crossings;
    }

    private int onWall(int triangle, Vector3dc point) {
        return nearGate.get(triangle)
                ? firstGateOn(new Segment(point, mesh.point(3 * triangle))).orElse(regions[3 * triangle])
                : regions[3 * triangle];
    }

    /** The region before the first door that a segment meets. */
    private Optional<Integer> firstGateOn(Segment segment) {
        return crossings(segment).stream().findFirst().map(first -> beside(first.gate, first.fromFront));
    }

    /** Corners are joined across edges and not by their vertex, since two regions may touch in a point. */
    private void followEdge(int corner, DisjointSets sets) {
        sets.join(corner, LevelTriangles.next(walls.twinOf(corner)));
        int node = corner;
        if (nearGate.get(corner / 3)) {
            for (Crossing crossing : crossings(mesh.edge(corner))) {
                sets.join(node, sideNode(crossing.gate, crossing.fromFront));
                node = sideNode(crossing.gate, !crossing.fromFront);
            }
        }
        sets.join(node, LevelTriangles.next(corner));
    }

    private int sideNode(int gate, boolean front) {
        return 3 * mesh.triangleCount() + 2 * gate + (front ? 0 : 1);
    }
}
