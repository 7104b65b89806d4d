package dev.pcg.game.engine.collision;

import dev.pcg.mesh.MeshBuilder;
import dev.pcg.mesh.TriangleTree;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** The triangles of a level, for rays and swept spheres. It allocates nothing, and serves one thread. */
public final class Walls {
    private final TriangleTree.Sweeper sweeper;
    private final Vector3d way = new Vector3d();

    public Walls(TriangleTree triangles) {
        sweeper = triangles.sweeper();
    }

    /** Open space. */
    public static Walls none() {
        return new Walls(TriangleTree.of(new MeshBuilder().build()));
    }

    /**
     * The share of a straight move after which a sphere meets a wall, or {@link Sweep#MISS}. A ray has no radius. A
     * sphere that already touches a wall may move along it or away.
     *
     * @param normal set on a hit
     */
    public double sweep(Vector3dc from, Vector3dc move, double radius, Vector3d normal) {
        double length = move.length();
        return length > 0 ? sweeper.sweep(from, move.div(length, way), radius, length, normal) / length : Sweep.MISS;
    }

    /** Whether a sphere, or with no radius a line of sight, can go straight from one point to another. */
    public boolean isClear(Vector3dc from, Vector3dc to, double radius, Vector3d scratch, Vector3d normal) {
        // Most long ways are blocked, and a ray finds that much sooner than a sphere.
        return sweep(from, to.sub(from, scratch), 0, normal) == Sweep.MISS
                && (radius == 0 || sweep(from, scratch, radius, normal) == Sweep.MISS);
    }
}
