package dev.pcg.planet.terrain;

import java.util.function.ObjDoubleConsumer;

/**
 * How one planet is painted.
 *
 * @param painter takes shaped ground and its depth under the sea, which is negative on land
 */
record Climate(BiomeColours colours, ObjDoubleConsumer<SurfaceSample> painter) {}
