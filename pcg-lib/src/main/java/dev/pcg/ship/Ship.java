package dev.pcg.ship;

import dev.pcg.Content;
import dev.pcg.Listener;
import dev.pcg.Meshable;
import dev.pcg.Metrics;
import dev.pcg.Progress;
import dev.pcg.Recipe;
import dev.pcg.data.DataWriter;
import dev.pcg.data.Names;
import dev.pcg.internal.Lazy;
import dev.pcg.level.Spawn;
import dev.pcg.mesh.Bounds;
import dev.pcg.mesh.ConvexHull;
import dev.pcg.mesh.Marker;
import dev.pcg.mesh.Mesh;
import dev.pcg.mesh.Placement;
import dev.pcg.mesh.Vectors;
import dev.pcg.ship.yard.Structure;
import java.nio.FloatBuffer;
import java.util.List;

/** A spacecraft with its nose toward +z, centred on the origin along its length. */
public final class Ship implements Content, Meshable {
    private final Recipe<Ship> recipe;
    private final ShipClass shipClass;
    private final Mesh mesh;
    private final List<Hardpoint> hardpoints;
    private final List<Mount> mounts;
    private final Lazy<ConvexHull> hull;

    Ship(Recipe<Ship> recipe, ShipClass shipClass, Structure structure) {
        this.recipe = recipe;
        this.shipClass = shipClass;
        mesh = structure.mesh();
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
        return hardpoints.stream().filter(hardpoint -> hardpoint.kind() == kind).toList();
    }

    /** Its turrets, their barrels and its engines. Each comes after the one that carries it. */
    public List<Mount> mounts() {
        return mounts;
    }

    /** At a spawn point and facing its way, shrunk if it must be to keep within the point's radius. */
    public Placement seatOn(Spawn spawn) {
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
        return mesh;
    }

    @Override
    public List<Marker> markers() {
        return hardpoints.stream()
                .map(point -> new Marker(Names.of(point.kind()), point.position(), point.direction(), point::write))
                .toList();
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
}
