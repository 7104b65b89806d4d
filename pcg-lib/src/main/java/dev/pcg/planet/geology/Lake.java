package dev.pcg.planet.geology;

import org.joml.Vector3dc;

/**
 * A hollow that is filled to where it spills over.
 *
 * @param position on its surface, over its deepest place
 * @param level the height of its surface above the sea's
 * @param area roughly, in square metres
 * @param outlet the id of the river that drains it; -1 if too little water leaves it to make one
 */
public record Lake(int id, Vector3dc position, double level, double depth, double area, int outlet) {}
