package dev.pcg.planet;

import dev.pcg.Content;
import dev.pcg.Textured;
import dev.pcg.mesh.Mesh;
import java.util.function.Predicate;
import org.joml.Vector3dc;

/** A planet or an asteroid, centred on the origin with its poles along y. Its surface is worked out on demand. */
public interface Body extends Content, Textured {
    /** In metres; sea level, where there is a sea. */
    double radius();

    /** No height lies further than this from 0, in metres. Height maps span it both ways. */
    double heightLimit();

    Projection projection();

    /** The surface in a direction of any length. Every vertex of every mesh lies on it. */
    Place at(Vector3dc direction);

    /** One face of {@link #mesh()}, with UVs from 0 to 1. Faces meet with equal positions and normals. */
    Mesh mesh(CubeFace face);

    /**
     * One patch, with the UVs of its face. Each edge toward a coarser patch is stitched to it, so there are no cracks.
     *
     * @param resolution quads along its edge, the same for all patches; a multiple of 2 for each level of difference
     * @param isDrawn says whether another patch is among those drawn
     */
    Mesh mesh(Patch patch, int resolution, Predicate<Patch> isDrawn);

    /**
     * The same triangles, with normals that match too. A vertex that several drawn patches share gets the normal that the
     * coarsest of them gives it, so the mesh depends on what is drawn at each of {@link Patch#surroundings()}.
     */
    Mesh seamlessMesh(Patch patch, int resolution, Predicate<Patch> isDrawn);

    /** A square map that fits a face's UVs. */
    SurfaceMap map(CubeFace face, int size);

    /** A map by longitude and latitude, twice as wide as high, with +y at the top and +z in the middle. */
    SurfaceMap equirectangularMap(int height);

    /** The size of a face's map in exports. */
    int mapSize();
}
