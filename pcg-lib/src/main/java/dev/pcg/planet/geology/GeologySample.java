package dev.pcg.planet.geology;

import org.joml.Vector3dc;

/**
 * The geology in one direction.
 *
 * @param depth of the sea or lake there, in metres; otherwise 0
 * @param rain 0 is none, under 0.2 makes a desert, and 1 is a wet coast's
 * @param wind where it mostly blows to: along the parallel, with a length of up to 1 for its steadiness
 */
public record GeologySample(Plate plate, Water water, double depth, double rain, Vector3dc wind) {}
