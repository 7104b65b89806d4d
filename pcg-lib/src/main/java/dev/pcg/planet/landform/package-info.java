/** Shapes land by plates, rain and rivers, on a sphere of radius 1. It is no part of the API. */
@NullMarked
package dev.pcg.planet.landform;

import org.jspecify.annotations.NullMarked;
