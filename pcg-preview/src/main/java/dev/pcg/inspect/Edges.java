package dev.pcg.inspect;

import dev.pcg.mesh.Mesh;

/**
 * A mesh's edges, after welding equal positions, as pairs of its own vertices. An edge between faces that share no
 * vertices is listed once for each, so that each copy has its own face's normal. Each faulty edge is listed once.
 *
 * @param diagonals those within a flat face, or across a quad
 * @param open those of one face, at a hole or a rim
 * @param flipped those of two faces that disagree on their front
 * @param nonManifold those of three faces or more
 */
@SuppressWarnings("ArrayRecordComponent") // Handed straight to a graphics driver.
public record Edges(int[] outlines, int[] diagonals, int[] open, int[] flipped, int[] nonManifold) {
    public static Edges of(Mesh mesh) {
        return new EdgeFinder(mesh).find();
    }
}
