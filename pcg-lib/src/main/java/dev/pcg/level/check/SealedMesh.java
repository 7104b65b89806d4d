package dev.pcg.level.check;

import static dev.pcg.internal.Lists.toReadOnlyList;

import dev.pcg.internal.BoxTree;
import dev.pcg.level.Level;
import dev.pcg.level.RayHit;
import dev.pcg.mesh.Vectors;
import dev.pcg.mesh.solid.Segment;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Optional;
import java.util.stream.IntStream;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/**
 * A sealed mesh, ready for queries. Its shells are of two sorts: those that face inward enclose the open space, and
 * those that face outward are props, which may sink into the walls and into each other.
 */
final class SealedMesh {
    /** Down, as a floor is always near, but along no wall or edge that a mesher is likely to make. */
    private static final Vector3dc PROBE = new Vector3d(0.013719, -1, 0.021377);
    /** What rounding may take off a length that was meant exactly. */
    static final double TOLERANCE = 0.999;

    private static final double LEAST_SLACK = 1e-3;
    private static final double FIRST_PROBE_METRES = 8;

    /** Where a ray met a triangle. */
    record Hit(int triangle, Segment ray) {}

    private final LevelTriangles mesh;
    private final int[] twins;
    private final BitSet inProp = new BitSet();
    private final BoxTree tree;
    private final BoxTree props;
    private final float extent;
    private final int propCount;

    private SealedMesh(LevelTriangles mesh, int[] twins) {
        this.mesh = mesh;
        this.twins = twins;
        extent = mesh.extent();
        propCount = findProps();
        tree = new BoxTree(IntStream.range(0, mesh.triangleCount()).toArray(), mesh::storeBox);
        props = new BoxTree(inProp.stream().toArray(), mesh::storeBox);
    }

    /** Empty, with the faults reported, unless the meshes seal some open space. */
    static Optional<SealedMesh> of(Level level, Findings findings) {
        LevelTriangles mesh =
                new LevelTriangles(level.sections().stream().map(level::mesh).collect(toReadOnlyList()), findings);
        int[] twins = Seams.pair(mesh, findings);
        if (mesh.triangleCount() == 0) {
            findings.add(
                    Fault.Kind.HOLE,
                    "there are no walls",
                    new Vector3d(level.entrance().bounds().centre()));
        }
        if (!findings.isEmpty()) {
            return Optional.empty();
        }
        SealedMesh walls = new SealedMesh(mesh, twins);
        if (walls.inProp.cardinality() == mesh.triangleCount()) {
            findings.add(Fault.Kind.WINDING, "the walls face the rock, and not the open space", mesh.point(0));
            return Optional.empty();
        }
        return Optional.of(walls);
    }

    LevelTriangles mesh() {
        return mesh;
    }

    int twinOf(int edge) {
        return twins[edge];
    }

    int propCount() {
        return propCount;
    }

    boolean isProp(int triangle) {
        return inProp.get(triangle);
    }

    /** How far apart two points may be that were meant to be one. It grows with the distance from the origin. */
    double slack() {
        return LEAST_SLACK + 2 * Math.ulp(extent);
    }

    /** The triangles that may lie within a margin of the box round two points. */
    int[] near(Vector3dc a, Vector3dc b, double margin) {
        return tree.near(a, b, margin);
    }

    /** The wall beneath a point in open space, with a ray that ends on it. Empty for a point in the rock. */
    Optional<Hit> beneath(Vector3dc point) {
        for (double reach = FIRST_PROBE_METRES; reach < 8 * extent + 2 * FIRST_PROBE_METRES; reach *= 4) {
            Segment ray = probe(point, reach);
            Optional<Hit> hit = firstHit(ray, false);
            if (hit.isPresent()) {
                return hit.filter(
                        wall -> Vectors.dot(mesh.triangle(wall.triangle).areaNormal(), PROBE) < 0);
            }
        }
        return Optional.empty();
    }

    /** Whether a point is within the walls, and in no prop. */
    boolean isOpen(Vector3dc point) {
        Segment ray = probe(point, 2 * extent);
        double winding = 0;
        for (int index : props.near(ray.from(), ray.to(), 0)) {
            Triangle triangle = mesh.triangle(index);
            winding +=
                    Double.isNaN(triangle.crossing(ray)) ? 0 : Math.signum(Vectors.dot(triangle.areaNormal(), PROBE));
        }
        return winding == 0 && beneath(point).isPresent();
    }

    Optional<RayHit> cast(Vector3fc origin, Vector3fc direction, float reach) {
        Vector3d start = new Vector3d(origin);
        double farthest = Math.min(reach, Vectors.length(start.x, start.y, start.z) + 2 * extent);
        Vector3d end = Vectors.unit(new Vector3d(direction)).mul(farthest).add(start);
        return firstHit(new Segment(start, end), true)
                .map(hit -> new RayHit(
                        new Vector3f().set(hit.ray.to()),
                        new Vector3f()
                                .set(Vectors.unit(mesh.triangle(hit.triangle).areaNormal())),
                        (float) Vectors.distance(start, hit.ray.to())));
    }

    private Optional<Hit> firstHit(Segment ray, boolean withProps) {
        int first = -1;
        double nearest = Double.POSITIVE_INFINITY;
        for (int triangle : near(ray.from(), ray.to(), 0)) {
            double share =
                    withProps || !isProp(triangle) ? mesh.triangle(triangle).crossing(ray) : Double.NaN;
            if (share < nearest) {
                nearest = share;
                first = triangle;
            }
        }
        return first < 0 ? Optional.empty() : Optional.of(new Hit(first, new Segment(ray.from(), ray.at(nearest))));
    }

    private static Segment probe(Vector3dc from, double reach) {
        return new Segment(from, new Vector3d(PROBE).mul(reach).add(from));
    }

    /** Returns how many there are. */
    private int findProps() {
        DisjointSets shells = new DisjointSets(mesh.triangleCount());
        for (int edge = 0; edge < twins.length; edge++) {
            shells.join(edge / 3, twins[edge] / 3);
        }
        double[] volumes = new double[mesh.triangleCount()];
        for (int index = 0; index < volumes.length; index++) {
            int shell = shells.find(index);
            volumes[shell] += Vectors.dot(
                    mesh.point(3 * index).sub(mesh.point(3 * shell)),
                    mesh.triangle(index).areaNormal());
        }
        for (int index = 0; index < volumes.length; index++) {
            inProp.set(index, volumes[shells.find(index)] > 0);
        }
        return (int) Arrays.stream(volumes).filter(volume -> volume > 0).count();
    }
}
