package dev.pcg.planet;

import dev.pcg.mesh.Colours;
import dev.pcg.mesh.Vectors;
import dev.pcg.noise.Noise;
import org.joml.Vector3dc;

/** One thread's notes on the place being surveyed. It is reused, as a mesh has millions of places. */
final class Ground {
    /** The unit direction. */
    double x;

    double y;
    double z;
    /** From -1 to 1, with a sea's surface at 0. */
    double elevation;
    /** The lie of the land before mountains, craters and seas; below 0 is under the sea. */
    double base;
    /** How high on a mountain it is, from 0 to 1. */
    double peak;
    /** What craters did to its brightness: below 0 on their floors, above it on fresh debris. */
    double scar;

    Biome biome = Biome.ROCK;
    int colour;

    private final Terrain terrain;
    private final BiomeColours colours;

    Ground(Terrain terrain) {
        this.terrain = terrain;
        colours = terrain.colours();
    }

    /** Surveys a direction of any length. */
    void survey(Vector3dc direction) {
        double scale = 1 / Vectors.length(direction.x(), direction.y(), direction.z());
        surveyUnit(direction.x() * scale, direction.y() * scale, direction.z() * scale);
    }

    void surveyUnit(double unitX, double unitY, double unitZ) {
        x = unitX;
        y = unitY;
        z = unitZ;
        scar = 0;
        terrain.describe(this);
        elevation = Math.max(-1, Math.min(1, elevation));
    }

    double sample(Noise noise) {
        return noise.at(x, y, z);
    }

    void fill(Biome first) {
        biome = first;
        colour = colours.of(first);
    }

    /** Paints over what is there, from none to all as a value goes between two others. The last to pass half wins. */
    void cover(Biome next, double value, double none, double all) {
        double share = ramp(value, none, all);
        colour = Colours.mix(colour, colours.of(next), share);
        biome = share > 0.5 ? next : biome;
    }

    void shade(double change) {
        if (change != 0) {
            colour = Colours.shade(colour, 1 + (change > 0 ? change / 2 : change));
        }
    }

    /** Goes smoothly from 0 to 1 as a value goes between two others, in either order. */
    static double ramp(double value, double zero, double one) {
        double share = Math.max(0, Math.min(1, (value - zero) * (1 / (one - zero))));
        return share * share * (3 - 2 * share);
    }
}
