package dev.pcg.level.cave.dress;

import dev.pcg.field.ScalarField;
import dev.pcg.level.Spawn;
import dev.pcg.level.cave.chamber.ChamberKind;
import dev.pcg.level.cave.dig.CaveLayout;
import dev.pcg.level.cave.dig.CaveTunnel;
import dev.pcg.level.cave.dig.ChamberTrails;
import dev.pcg.level.cave.dig.DigStyle;
import dev.pcg.level.cave.rock.ChamberForm;
import dev.pcg.level.cave.rock.RockSections;
import dev.pcg.mesh.TriangleTree;
import dev.pcg.mesh.Vectors;
import dev.pcg.mesh.solid.Segment;
import dev.pcg.random.Rng;
import java.nio.FloatBuffer;
import java.nio.IntBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** One section as a place for props: its surface, and the space in it that they must leave free. */
final class Stage {
    /** What a walker needs round the trail, and round a line this far below it. */
    private static final double WALKER_ROOM = 1;

    private static final double KNEE_DROP = 0.65;
    private static final double SPARE = 0.05;

    /** How far a prop may reach out of its section: less than to the nearest spawn or other hollow. */
    private static final double OVERHANG = 0.5;

    /** A segment, with the distance that props keep from it. */
    private record Capsule(Segment axis, double radius, Vector3dc middle, double reach) {}

    /** A point of the surface. */
    record Spot(Vector3dc point, Vector3dc normal) {}

    private final RockSections rock;
    private final int section;
    private final RockSections.Piece piece;
    private final FloatBuffer positions;
    private final FloatBuffer normals;
    private final IntBuffer indices;
    private final ScalarField region;
    private final List<Capsule> kept = new ArrayList<>();

    Stage(RockSections rock, int section, List<Spawn> spawns) {
        this.rock = rock;
        this.section = section;
        piece = rock.piece(section);
        positions = piece.surface().positions();
        normals = piece.surface().normals();
        indices = piece.surface().indices();
        region = rock.regionOf(section);
        CaveLayout layout = rock.layout();
        if (section < layout.sites().size()) {
            ChamberTrails trails = layout.trails().get(section);
            trails.legs()
                    .forEach(leg -> keepTrail(
                            trails.points().get(leg.from()), trails.points().get(leg.to())));
            for (CaveTunnel tunnel : trails.tunnels()) {
                List<Vector3dc> line = layout.wholeLine(tunnel);
                int ends = Math.min(4, line.size());
                keepTrail(
                        tunnel.from() == section
                                ? line.subList(0, ends)
                                : line.subList(line.size() - ends, line.size()));
            }
        } else {
            CaveTunnel tunnel = tunnel().orElseThrow();
            keepTrail(layout.wholeLine(tunnel));
        }
        for (Spawn spawn : spawns) {
            keep(new Vector3d(spawn.position()), new Vector3d(spawn.position()), spawn.radius() + SPARE);
        }
    }

    RockSections rock() {
        return rock;
    }

    DigStyle style() {
        return rock.layout().style();
    }

    Optional<ChamberForm> chamber() {
        List<ChamberForm> chambers = rock.field().chambers();
        return section < chambers.size() ? Optional.of(chambers.get(section)) : Optional.empty();
    }

    Optional<CaveTunnel> tunnel() {
        int link = section - rock.layout().sites().size();
        return link < 0 ? Optional.empty() : Optional.of(rock.layout().tunnels().get(link));
    }

    boolean is(ChamberKind kind) {
        return chamber().filter(form -> form.site().kind() == kind).isPresent();
    }

    /** The height of any liquid. */
    double pool() {
        return chamber().map(ChamberForm::pool).orElse(Double.NEGATIVE_INFINITY);
    }

    /** About the square metres of its surface. */
    double area() {
        // On rock that lies every way, a quad covers two thirds of a voxel's face.
        return piece.surface().triangleCount() * rock.voxel() * rock.voxel() / 3;
    }

    Spot anySpot(Rng rng) {
        int first = 3 * rng.below(piece.surface().triangleCount());
        Vector3d point = new Vector3d();
        Vector3d normal = new Vector3d();
        double total = 0;
        for (int corner = first; corner < first + 3; corner++) {
            int at = 3 * indices.get(corner);
            // Anywhere on the triangle: on a built floor, props at the middles would line up and could share an edge.
            double weight = rng.uniform(0.1, 1);
            point.add(weight * positions.get(at), weight * positions.get(at + 1), weight * positions.get(at + 2));
            normal.add(normals.get(at), normals.get(at + 1), normals.get(at + 2));
            total += weight;
        }
        return new Spot(point.mul(1 / total), Vectors.unit(normal));
    }

    /** Where a ray first meets this section's surface. */
    Optional<Vector3dc> cast(Vector3dc from, Vector3dc way, double reach) {
        return piece.tree().raycast(from, Vectors.unit(way), reach).map(TriangleTree.Hit::point);
    }

    /** Whether something within a radius of a line would stay in the section, and out of all that is kept free. */
    boolean admits(Vector3dc from, Vector3dc to, double radius) {
        return isWithin(from, radius) && isWithin(to, radius) && isClear(from, to, radius);
    }

    private boolean isWithin(Vector3dc point, double radius) {
        return region.at(point.x(), point.y(), point.z()) < OVERHANG - radius;
    }

    /** Whether it would stay out of all that is kept free. */
    boolean isClear(Vector3dc from, Vector3dc to, double radius) {
        Segment axis = new Segment(from, to);
        Vector3dc middle = axis.at(0.5);
        double reach = Vectors.distance(from, to) / 2 + radius;
        for (Capsule other : kept) {
            if (Vectors.distance(middle, other.middle) < reach + other.reach
                    && other.axis.distanceTo(axis.at(axis.nearest(other.axis))) < radius + other.radius) {
                return false;
            }
        }
        return true;
    }

    void keep(Vector3dc from, Vector3dc to, double radius) {
        Segment axis = new Segment(from, to);
        kept.add(new Capsule(axis, radius, axis.at(0.5), Vectors.distance(from, to) / 2 + radius));
    }

    private void keepTrail(List<Vector3dc> line) {
        for (int i = 1; i < line.size(); i++) {
            keepTrail(line.get(i - 1), line.get(i));
        }
    }

    private void keepTrail(Vector3dc from, Vector3dc to) {
        if (style().walking()) {
            keep(from, to, WALKER_ROOM);
            keep(new Vector3d(from).sub(0, KNEE_DROP, 0), new Vector3d(to).sub(0, KNEE_DROP, 0), WALKER_ROOM);
        } else {
            keep(from, to, style().clearance() + SPARE);
        }
    }
}
