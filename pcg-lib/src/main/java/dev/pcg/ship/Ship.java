package dev.pcg.ship;

import static dev.pcg.internal.Lists.toReadOnlyList;

import dev.pcg.Content;
import dev.pcg.Listener;
import dev.pcg.Meshable;
import dev.pcg.Metrics;
import dev.pcg.Progress;
import dev.pcg.Recipe;
import dev.pcg.data.DataWriter;
import dev.pcg.data.Names;
import dev.pcg.internal.Lazy;
import dev.pcg.mesh.Bounds;
import dev.pcg.mesh.ConvexHull;
import dev.pcg.mesh.Marker;
import dev.pcg.mesh.Mesh;
import dev.pcg.mesh.MeshBuilder;
import dev.pcg.mesh.Pivot;
import dev.pcg.mesh.Placement;
import dev.pcg.mesh.Seat;
import dev.pcg.mesh.Vectors;
import dev.pcg.ship.yard.Fittings;
import dev.pcg.ship.yard.Structure;
import java.nio.FloatBuffer;
import java.util.List;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.joml.Vector3f;

/** A spacecraft with its nose toward +z, centred on the origin along its length. */
public final class Ship implements Content, Meshable {
    private final Recipe<Ship> recipe;
    private final ShipClass shipClass;
    /** In the flat finish, which its data are measured from. */
    private final Mesh mesh;

    private final Lazy<Mesh> finished;
    private final List<Hardpoint> hardpoints;
    private final List<Mount> mounts;
    private final Lazy<ConvexHull> hull;

    Ship(Recipe<Ship> recipe, ShipClass shipClass, Structure structure, Supplier<Mesh> finisher) {
        this.recipe = recipe;
        this.shipClass = shipClass;
        mesh = structure.mesh();
        finished = new Lazy<>(finisher);
        hardpoints = structure.hardpoints();
        mounts = structure.mounts();
        hull = new Lazy<>(() -> ConvexHull.of(mesh));
    }

    @Override
    public Recipe<Ship> recipe() {
        return recipe;
    }

    /** Never {@code ANY}. */
    public ShipClass shipClass() {
        return shipClass;
    }

    public Bounds bounds() {
        return mesh.bounds();
    }

    /** Every ship has at least one weapon and one engine. */
    public List<Hardpoint> hardpoints(Hardpoint.Kind kind) {
        return hardpoints.stream().filter(hardpoint -> hardpoint.kind() == kind).collect(toReadOnlyList());
    }

    /** Its turrets, their barrels and its engines. Each comes after the one that carries it. */
    public List<Mount> mounts() {
        return mounts;
    }

    /** At a spawn point and facing its way, shrunk if it must be to keep within the point's radius. */
    public Placement seatOn(Seat spawn) {
        return Placement.facing(spawn.position(), spawn.facing(), Math.min(1, spawn.radius() / reach()));
    }

    /** No part of it is further than this from its origin, in metres. */
    public double reach() {
        FloatBuffer points = mesh.positions();
        double reach = 0;
        while (points.hasRemaining()) {
            reach = Math.max(reach, Vectors.length(points.get(), points.get(), points.get()));
        }
        return reach;
    }

    /** The smallest convex solid around the ship. */
    public ConvexHull collisionShape() {
        return hull.get();
    }

    @Override
    public Mesh mesh(Listener listener) {
        new Progress(listener).phase("painting the hull");
        return finished.get();
    }

    /** One mount alone, with its pivot at the origin. */
    public Mesh mesh(Mount mount) {
        if (!mounts.contains(mount)) {
            throw new IllegalArgumentException("the mount " + mount.name() + " is not one of this ship's");
        }
        Placement home = new Placement(new Vector3f(mount.pivot()).negate(), 0, 0, 0, 1, 1);
        return new MeshBuilder().add(piecesOf(mount.name()::equals), home).build();
    }

    /** All but its mounts. */
    public Mesh meshWithoutMounts() {
        return piecesOf(name -> mounts.stream().noneMatch(mount -> mount.name().equals(name)));
    }

    /** Its mounts, if its recipe asks for {@link Mounting#PIVOTED}. */
    @Override
    public List<Pivot> pivots() {
        return recipe.get(Ships.MOUNTING) == Mounting.FIXED
                ? List.of()
                : mounts.stream().map(this::pivotOf).collect(toReadOnlyList());
    }

    @Override
    public List<Marker> markers() {
        return hardpoints.stream()
                .map(point -> new Marker(Names.of(point.kind()), point.position(), point.direction(), point::write))
                .collect(toReadOnlyList());
    }

    @Override
    public Metrics metrics() {
        return Metrics.NONE
                .and("triangles", mesh::triangleCount)
                .and("size", () -> bounds().longestSide())
                .and("length", () -> bounds().size().z())
                .and("span", () -> bounds().size().x())
                .and("weapons", () -> hardpoints(Hardpoint.Kind.WEAPON).size())
                .and("engines", () -> hardpoints(Hardpoint.Kind.ENGINE).size());
    }

    @Override
    public void write(DataWriter out) {
        out.beginObject().name("class").constant(shipClass);
        mesh.writeOutline(out);
        out.name("hardpoints").list(hardpoints, Hardpoint::write);
        collisionShape().write(out.name("collision"));
        out.endObject();
    }

    private Mesh piecesOf(Predicate<String> named) {
        Mesh whole = mesh();
        return whole.only(
                whole.parts().stream().filter(part -> named.test(part.name())).collect(toReadOnlyList()));
    }

    /** Its +Z is forward. A turret turns about its +Y, and so one under the hull is upside down. */
    private Pivot pivotOf(Mount mount) {
        Mount base = mount.carrier().orElse(mount);
        return new Pivot(
                new Marker(
                        mount.name(),
                        mount.pivot(),
                        Fittings.FORWARD,
                        out -> out.beginObject()
                                .name("kind")
                                .constant(mount.kind())
                                .endObject()),
                base.kind() == Mount.Kind.TURRET ? base.axis() : Fittings.UP,
                mount.carrier().map(Mount::name).orElse(null),
                List.of(mount.name()),
                mount.hardpoints().stream().map(hardpoints::indexOf).collect(toReadOnlyList()));
    }
}
