package dev.pcg.viewer.space;

import dev.pcg.gl.GpuMesh;
import dev.pcg.mesh.Colours;
import dev.pcg.random.Rng;
import dev.pcg.space.Chunk;
import dev.pcg.space.Galaxy;
import java.util.Iterator;
import java.util.List;
import org.joml.Vector3d;

/** The lights that never move, placed from the middle of their galaxy: its haze, and the specks beyond it. */
final class Backdrop {
    /** Specks that stand for the galaxies of other chunks, so that the sky turns with the view. */
    private static final int FAR_GALAXIES = 9000;

    /** So many puffs, each of a radius as a share of the galaxy's, and so opaque: a halo, clouds and a grain of stars. */
    private record HazeLayer(int puffs, double radius, double opacity) {}

    private static final List<HazeLayer> HAZE =
            List.of(new HazeLayer(700, 0.15, 0.014), new HazeLayer(16_000, 0.032, 0.03), new HazeLayer(14_000, 0, 0.3));

    private Backdrop() {}

    static int count() {
        return puffs() + FAR_GALAXIES;
    }

    static GpuMesh upload(Galaxy galaxy) {
        Iterator<Galaxy.Haze> puffs = galaxy.haze(puffs()).iterator();
        Glows glows = new Glows(count());
        for (HazeLayer layer : HAZE) {
            for (int i = 0; i < layer.puffs; i++) {
                Galaxy.Haze puff = puffs.next();
                glows.add(
                        Glows.Kind.HAZE,
                        new Vector3d(puff.position()).sub(galaxy.centre()),
                        layer.radius * galaxy.radius(),
                        1.3,
                        puff.colour(),
                        layer.opacity);
            }
        }
        Rng rng = galaxy.recipe().seed().child("sky").rng();
        for (int i = 0; i < FAR_GALAXIES; i++) {
            int colour = Colours.mix(0xFFD9B0, 0xA8C4FF, rng.nextDouble());
            glows.add(
                    Glows.Kind.HAZE,
                    rng.unitVector().mul(30 * Chunk.EDGE),
                    0,
                    1.4,
                    colour,
                    0.35 + 0.65 * Math.pow(rng.nextDouble(), 4));
        }
        return glows.upload();
    }

    private static int puffs() {
        return HAZE.stream().mapToInt(HazeLayer::puffs).sum();
    }
}
