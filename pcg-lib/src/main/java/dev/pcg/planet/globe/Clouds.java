package dev.pcg.planet.globe;

import static dev.pcg.internal.Easing.hump;
import static dev.pcg.internal.Easing.ramp;

import dev.pcg.Seed;
import dev.pcg.mesh.Vectors;
import dev.pcg.noise.Noise;
import dev.pcg.planet.bake.SurfaceBrush;
import dev.pcg.planet.bake.Texel;
import dev.pcg.planet.landform.Twists;
import dev.pcg.planet.terrain.SurfaceDetail;
import dev.pcg.random.Rng;
import java.util.Arrays;
import java.util.function.IntConsumer;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** Banks of cloud, drawn out along the winds and wound into storms, which turn opposite ways north and south. */
final class Clouds {
    private static final int STORMS = 9;
    private static final int SOUNDINGS = 600;
    private static final double THICKEST = 0.95;

    /** Its reach is a chord of the unit sphere. */
    private record Storm(Vector3dc eye, double reach, double turn) {}

    private final Noise banks;
    private final Noise puffs;
    private final Storm[] storms = new Storm[STORMS];
    private final int colour;
    /** The density above which there is cloud. */
    private final double dewPoint;

    Clouds(Seed seed, double cover, int colour, double texelSize) {
        this.colour = colour;
        Rng rng = seed.rng();
        banks = Noise.fbm(seed.child("banks"), 3).withFrequency(1.7).withGain(0.6);
        puffs = SurfaceDetail.rolling(seed.child("puffs"), 4, 2.4 * texelSize).withGain(0.8);
        for (int i = 0; i < STORMS; i++) {
            Vector3d around = rng.unitVector();
            double side = i % 2 == 0 ? 1 : -1;
            double rise = side * rng.uniform(0.35, 1.5) * Vectors.length(around.x, 0, around.z);
            storms[i] = new Storm(
                    Vectors.unit(around.x, rise, around.z), rng.uniform(0.3, 0.6), side * rng.uniform(0.9, 1.8));
        }
        double[] densities = new double[SOUNDINGS];
        Arrays.setAll(densities, i -> densityAt(rng.unitVector()));
        Arrays.sort(densities);
        dewPoint = densities[(int) ((1 - cover) * (SOUNDINGS - 1))];
    }

    /** Serves as a {@link SurfaceBrush}. */
    void paint(double[] x, double[] y, double[] z, int count, Texel texel, IntConsumer painted) {
        Vector3d at = new Vector3d();
        texel.colour = colour;
        for (int i = 0; i < count; i++) {
            at.set(x[i], y[i], z[i]).mul(1 / Vectors.length(x[i], y[i], z[i]));
            texel.opacity = THICKEST * ramp(densityAt(at) - dewPoint, -0.22, 0.3);
            painted.accept(i);
        }
    }

    /** Moves the point. */
    private double densityAt(Vector3d at) {
        Vector3d still = new Vector3d(at);
        // Air sinks and clears over the deserts, near 25 degrees of latitude.
        double density = -0.2 * hump(Math.abs(at.y), 0.4, 0.25);
        for (Storm storm : storms) {
            double square = 2 - 2 * Vectors.dot(at, storm.eye);
            if (square < storm.reach * storm.reach) {
                double within = 1 - Math.sqrt(Math.max(0, square)) / storm.reach;
                Twists.turn(at, storm.eye, storm.turn * within * within * (1 + within));
                density += 0.15 * within;
            }
        }
        // Puffs are wound only part of the way, or they would be drawn into threads.
        still.add(at);
        return density + banks.at(at.x, 2 * at.y, at.z) + 0.55 * puffs.at(still.x, 1.5 * still.y, still.z);
    }
}
