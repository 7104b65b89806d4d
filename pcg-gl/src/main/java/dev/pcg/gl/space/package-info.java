/** Open space as the game and the viewer both draw it: the sky, galaxies, stars, planets, rings, belts and orbits. */
@NullMarked
package dev.pcg.gl.space;

import org.jspecify.annotations.NullMarked;
