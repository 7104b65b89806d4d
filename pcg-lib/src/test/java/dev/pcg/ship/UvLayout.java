package dev.pcg.ship;

import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assertions.fail;

import dev.pcg.mesh.Mesh;
import dev.pcg.mesh.Surface;
import java.nio.FloatBuffer;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.joml.Vector2d;

/** A mesh's triangles on its texture, for checks that share no code with the unwrapping. */
record UvLayout(List<Tile> tiles) {
    /** A triangle, with its corners in texels of a texture 2048 wide. */
    record Tile(
            Mesh.Part piece,
            Surface.Triangle solid,
            List<Vector2d> corners,
            double left,
            double right,
            double top,
            double bottom) {
        /** Negative if it is mirrored. */
        double area() {
            return -turn(corners.get(0), corners.get(1), corners.get(2)) / 2;
        }

        /** Texels to a metre. */
        double density() {
            return Math.sqrt(area() / (solid.areaNormal().length() / 2));
        }

        Vector2d centre() {
            return new Vector2d(corners.get(0))
                    .add(corners.get(1))
                    .add(corners.get(2))
                    .div(3);
        }

        /** How far the other lies outside one of its edges; negative if it reaches inside them all. */
        double clearanceOf(Tile other) {
            double most = Double.NEGATIVE_INFINITY;
            for (int edge = 0; edge < 3; edge++) {
                Vector2d from = corners.get(edge);
                Vector2d to = corners.get((edge + 1) % 3);
                double least = Double.POSITIVE_INFINITY;
                for (Vector2d corner : other.corners) {
                    least = Math.min(least, turn(from, to, corner));
                }
                most = Math.max(most, least / from.distance(to));
            }
            return most;
        }

        /** From the other, which it must not overlap. */
        double distanceTo(Tile other) {
            double least = Double.POSITIVE_INFINITY;
            for (int i = 0; i < 9; i++) {
                least = Math.min(
                        least,
                        distance(corners.get(i % 3), other.corners.get(i / 3), other.corners.get((i / 3 + 1) % 3)));
                least = Math.min(
                        least, distance(other.corners.get(i % 3), corners.get(i / 3), corners.get((i / 3 + 1) % 3)));
            }
            return least;
        }
    }

    static final int SIDE = 2048;
    private static final double GUTTER = 4;
    /** In texels. Floats hold a UV to about a ten-thousandth of one. */
    private static final double ROUNDING = 0.05;

    static UvLayout of(Mesh mesh) {
        List<Surface.Triangle> solids = Surface.of(mesh).triangles();
        FloatBuffer uvs = mesh.uvs();
        int[] indices = mesh.indexArray();
        List<Tile> tiles = new ArrayList<>();
        for (Mesh.Part part : mesh.parts()) {
            for (int triangle = part.firstTriangle();
                    triangle < part.firstTriangle() + part.triangleCount();
                    triangle++) {
                List<Vector2d> corners = new ArrayList<>();
                Vector2d min = new Vector2d(SIDE);
                Vector2d max = new Vector2d();
                for (int at = 3 * triangle; at < 3 * triangle + 3; at++) {
                    Vector2d corner = new Vector2d(uvs.get(2 * indices[at]), uvs.get(2 * indices[at] + 1)).mul(SIDE);
                    corners.add(corner);
                    min.min(corner);
                    max.max(corner);
                }
                tiles.add(new Tile(part, solids.get(triangle), corners, min.x, max.x, min.y, max.y));
            }
        }
        return new UvLayout(tiles);
    }

    /** The share of the texture that is used. */
    double coverage() {
        return tiles.stream().mapToDouble(Tile::area).sum() / SIDE / SIDE;
    }

    /** The density that half of the used texels are below. */
    double usualDensity() {
        double left = coverage() * SIDE * SIDE / 2;
        for (Tile tile :
                tiles.stream().sorted(Comparator.comparingDouble(Tile::density)).toList()) {
            left -= tile.area();
            if (left <= 0) {
                return tile.density();
            }
        }
        throw new AssertionError("no texel is used");
    }

    /** No triangle is mirrored, leaves the texture or overlaps another, and those of two pieces have a gutter between. */
    void checkUnique() {
        List<Tile> sorted =
                tiles.stream().sorted(Comparator.comparingDouble(Tile::top)).toList();
        for (int i = 0; i < sorted.size(); i++) {
            Tile tile = sorted.get(i);
            assertTrue(tile.area() > 0, () -> "mirrored, or with no area: " + tile);
            assertTrue(Math.min(tile.left, tile.top) > 1 && Math.max(tile.right, tile.bottom) < SIDE - 1);
            for (int j = i + 1; j < sorted.size() && sorted.get(j).top < tile.bottom + GUTTER; j++) {
                Tile other = sorted.get(j);
                if (other.left > tile.right + GUTTER || other.right < tile.left - GUTTER) {
                    continue;
                }
                if (Math.max(tile.clearanceOf(other), other.clearanceOf(tile)) < -ROUNDING) {
                    fail("overlapping: " + tile.piece.name() + tile.corners + " and " + other.piece.name()
                            + other.corners);
                }
                if (tile.piece.firstTriangle() != other.piece.firstTriangle()
                        && tile.distanceTo(other) < GUTTER - ROUNDING) {
                    fail("no gutter between " + tile.piece.name() + " and " + other.piece.name());
                }
            }
        }
    }

    private static double turn(Vector2d a, Vector2d b, Vector2d c) {
        return (b.x - a.x) * (c.y - a.y) - (c.x - a.x) * (b.y - a.y);
    }

    private static double distance(Vector2d point, Vector2d from, Vector2d to) {
        Vector2d along = new Vector2d(to).sub(from);
        double share = new Vector2d(point).sub(from).dot(along) / along.lengthSquared();
        return point.distance(along.mul(Math.max(0, Math.min(1, share))).add(from));
    }
}
