package dev.pcg.level.check;

import static dev.pcg.internal.Lists.toReadOnlyList;

import dev.pcg.level.Connection;
import dev.pcg.level.Level;
import dev.pcg.level.LinkKind;
import dev.pcg.level.RayHit;
import dev.pcg.mesh.Vectors;
import dev.pcg.mesh.solid.Segment;
import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.joml.Vector3fc;

/**
 * Judges a level from its triangles, door slabs, spawns and route, and not from what its layout claims. Walls may lie
 * at any angle. The work grows about in step with the number of triangles.
 *
 * <pre>{@code
 * LevelCheck.of(level).faults().forEach(System.out::println);
 * }</pre>
 */
public final class LevelCheck {
    /** Further faults of a kind are left out. */
    public static final int MOST_OF_A_KIND = 100;

    private final Level level;
    private final Optional<SealedMesh> walls;
    private final List<Fault> wallFaults;

    private LevelCheck(Level level) {
        this.level = level;
        Findings findings = new Findings(level);
        walls = SealedMesh.of(level, findings);
        wallFaults = findings.faults();
    }

    /** Meshes every section, and indexes the triangles. */
    public static LevelCheck of(Level level) {
        return new LevelCheck(level);
    }

    /**
     * What is wrong with the level; nothing if it is sound. Walls that are not sealed hide all other faults, as there
     * is then no telling rock from open space.
     */
    public List<Fault> faults() {
        return withWalls((shell, findings) -> {
            List<Gate> gates = level.doors().stream()
                    .filter(door -> door.kind() != LinkKind.OPEN || door.namedKey() != null)
                    .map(door -> Gate.of(door, shell, findings))
                    .collect(toReadOnlyList());
            boolean doorsShut = findings.isEmpty();
            new SpawnCheck(level, shell, findings).run().ifPresent(stops -> {
                DoorRegions regions = new DoorRegions(shell, gates);
                if (doorsShut) {
                    new LockCheck(level, regions, stops, findings).run();
                }
                new RouteCheck(level, regions, stops, findings).run();
            });
            follow(level.route(), "the route", shell, findings);
            for (Connection way : level.connections()) {
                follow(way.path(), "the way from room " + way.from() + " to room " + way.to(), shell, findings);
            }
        });
    }

    /** Where a line of your own, such as a patrol, comes nearer to a wall than the level's clearance. */
    public List<Fault> faultsAlong(List<Vector3fc> line) {
        return withWalls((shell, findings) -> follow(line, "the line", shell, findings));
    }

    /**
     * The first triangle along a ray, props included, where {@link Level#raycast} goes by the volume. Empty if there is
     * none within reach, or the walls are not sealed.
     */
    public Optional<RayHit> raycast(Vector3fc origin, Vector3fc direction, float reach) {
        return walls.flatMap(shell -> shell.cast(origin, direction, reach));
    }

    /** The closed solids that stand among sealed walls. */
    public int propCount() {
        return walls.map(SealedMesh::propCount).orElse(0);
    }

    /** Throws an {@link UnsoundLevelException} if the level has faults. */
    public void requireSound() {
        List<Fault> faults = faults();
        if (!faults.isEmpty()) {
            throw new UnsoundLevelException(faults);
        }
    }

    private List<Fault> withWalls(BiConsumer<SealedMesh, Findings> checks) {
        if (walls.isEmpty()) {
            return wallFaults;
        }
        Findings findings = new Findings(level);
        checks.accept(walls.get(), findings);
        return findings.faults();
    }

    private void follow(List<Vector3fc> line, String name, SealedMesh shell, Findings findings) {
        if (!line.isEmpty() && !shell.isOpen(new Vector3d(line.get(0)))) {
            findings.add(Fault.Kind.SCRAPE, name + " starts in the rock", new Vector3d(line.get(0)));
        }
        double needed = SealedMesh.TOLERANCE * level.clearance();
        for (int i = 1; i < line.size(); i++) {
            Segment stretch = Segment.of(line.get(i - 1), line.get(i));
            double least = Vectors.isFinite(stretch.to()) ? needed : 0;
            Vector3dc where = stretch.to();
            for (int index : shell.near(stretch.from(), stretch.to(), needed)) {
                Triangle wall = shell.mesh().triangle(index);
                Vector3d point = wall.nearestOn(stretch);
                if (wall.distanceTo(point) < least) {
                    least = wall.distanceTo(point);
                    where = point;
                }
            }
            if (least < needed) {
                findings.add(
                        Fault.Kind.SCRAPE,
                        name + " passes " + Findings.number(least) + " m from a wall, and needs "
                                + Findings.number(level.clearance()),
                        where);
            }
        }
    }
}
