package dev.pcg.planet.landform;

import dev.pcg.Seed;
import dev.pcg.noise.Noise;
import java.util.function.ToDoubleFunction;
import org.joml.Vector3dc;

/**
 * What shapes a landscape. Its shares run from 0 to 1.
 *
 * @param resolution cells along one edge of the cube
 * @param continents how high the crust rides, before its plate is counted
 * @param craters the elevation that impacts add in a unit direction
 * @param detailOctaves layers of noise that are finer than the cells
 */
public record Forces(
        Seed seed,
        int resolution,
        int plates,
        Noise continents,
        ToDoubleFunction<Vector3dc> craters,
        double seaShare,
        double mountains,
        double moisture,
        double erosion,
        double rivers,
        int detailOctaves) {}
