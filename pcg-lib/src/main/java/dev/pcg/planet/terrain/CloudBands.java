package dev.pcg.planet.terrain;

import static dev.pcg.internal.Easing.ramp;

import dev.pcg.Seed;
import dev.pcg.mesh.Vectors;
import dev.pcg.noise.Noise;
import dev.pcg.planet.Biome;
import dev.pcg.random.Rng;
import java.util.ArrayList;
import java.util.List;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** A gas giant's belts and zones, torn by turbulence and wound around a few storms. */
final class CloudBands {
    private static final double[] HUES = {0.07, 0.1, 0.045, 0.12, 0.085, 0.56, 0.6, 0.49};
    /** Storms are this many times wider than they are tall. */
    private static final double STORM_STRETCH = 1.8;

    private record Storm(Vector3dc centre, double radius) {}

    private final Noise bands;
    private final Noise streaks;
    private final Noise turbulence;
    private final List<Storm> storms = new ArrayList<>();
    private final BiomeColours colours;

    CloudBands(Seed seed) {
        Rng rng = seed.rng();
        bands = Noise.fbm(seed.child("bands"), 3)
                .withFrequency(rng.uniform(2.2, 3.6))
                .withGain(0.6);
        streaks = Noise.fbm(seed.child("streaks"), 2).withFrequency(11);
        turbulence = Noise.fbm(seed.child("turbulence"), 4).withFrequency(2.4).warped(0.6);
        for (int i = rng.between(2, 4); i > 0; i--) {
            Vector3d at = rng.unitVector();
            storms.add(new Storm(
                    Vectors.unit(at.x, 0.5 * at.y, at.z),
                    storms.isEmpty() ? rng.uniform(0.2, 0.3) : rng.uniform(0.08, 0.16)));
        }
        double hue = HUES[rng.below(HUES.length)] + rng.uniform(-0.015, 0.015);
        colours = new BiomeColours()
                .with(Biome.ZONE, hue + (hue < 0.2 ? 0.03 : -0.03), rng.uniform(0.14, 0.3), 0.92)
                .with(Biome.BELT, hue, rng.uniform(0.4, 0.58), rng.uniform(0.6, 0.74))
                .with(Biome.STORM, hue + (hue < 0.2 ? -0.04 : 0.04), 0.58, 0.7);
    }

    Climate climate() {
        return new Climate(colours, (ground, depth) -> paint(ground));
    }

    private void paint(SurfaceSample ground) {
        double churn = turbulence.at(ground.x, 2 * ground.y, ground.z);
        double latitude = ground.y + 0.05 * churn * (1 - ground.y * ground.y);
        double eye = 0;
        for (Storm storm : storms) {
            double rise = ground.y - storm.centre.y();
            double distance =
                    Vectors.length(ground.x - storm.centre.x(), STORM_STRETCH * rise, ground.z - storm.centre.z())
                            / storm.radius;
            latitude -= 0.85 * rise * ramp(distance, 2, 0.7);
            eye = Math.max(eye, 1 - distance + 0.1 * churn);
        }
        ground.fill(Biome.ZONE);
        ground.wash(Biome.BELT, bands.at(0.02 * ground.x, latitude, 0.02 * ground.z), -0.42, 0.42);
        ground.wash(Biome.ZONE, eye, 0.02, 0.2);
        ground.wash(Biome.STORM, eye, 0.15, 0.42);
        ground.shade(0.13 * streaks.at(0.06 * ground.x, latitude + 0.1 * eye, 0.06 * ground.z)
                + 0.05 * churn
                - 0.25 * ramp(Math.abs(ground.y), 0.7, 1));
    }
}
