package dev.pcg.mesh;

import java.util.ArrayList;
import java.util.List;

/**
 * A lighter mesh, to draw from far away. Its vertices are some of the original's, with their normals, UVs and colours,
 * so it takes the same materials. Open borders stay as they are, so a level's sections meet at any mix of detail.
 *
 * @param error how far a vertex of the original may lie from it, in metres. Closed parts that would cover only a few
 *     squares of that size are left out, unless they hold a marker
 */
public record LevelOfDetail(Mesh mesh, double error) {
    /** The errors of a chain, as shares of the mesh's longest side. */
    private static final double[] ERRORS = {0.004, 0.01, 0.025};
    /** A level that keeps more than this share of the triangles before it is not worth its memory. */
    private static final double MOST_KEPT = 0.8;
    /** Two pixels of 1,080. */
    private static final double UNSEEN_SHARE_OF_SCREEN = 2.0 / 1080;

    /** As few triangles as an error allows. */
    public static LevelOfDetail of(Mesh mesh, List<Marker> markers, double error) {
        return new LevelOfDetail(new Simplifier(mesh, markers).simplify(error), error);
    }

    /** Up to three levels, each lighter than the one before. A mesh that is light already may get none. */
    public static List<LevelOfDetail> chainOf(Mesh mesh, List<Marker> markers) {
        Simplifier simplifier = new Simplifier(mesh, markers);
        List<LevelOfDetail> chain = new ArrayList<>();
        int triangles = mesh.triangleCount();
        for (double share : ERRORS) {
            double error = share * mesh.bounds().longestSide();
            Mesh lighter = simplifier.simplify(error);
            if (lighter.triangleCount() > 0 && lighter.triangleCount() <= MOST_KEPT * triangles) {
                chain.add(new LevelOfDetail(lighter, error));
                triangles = lighter.triangleCount();
            }
        }
        return List.copyOf(chain);
    }

    /** Draw this level once the longest side of the mesh spans less than this share of the screen's height. */
    public double screenShare() {
        return UNSEEN_SHARE_OF_SCREEN * mesh.bounds().longestSide() / error;
    }
}
