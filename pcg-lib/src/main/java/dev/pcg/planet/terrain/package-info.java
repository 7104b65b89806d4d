/** The height, biome and colour of a planet or an asteroid in each direction. */
@NullMarked
package dev.pcg.planet.terrain;

import org.jspecify.annotations.NullMarked;
