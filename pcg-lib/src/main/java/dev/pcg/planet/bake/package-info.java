/** Paints the textures of a mesh that has the six faces of a cube. It is no part of the API. */
@NullMarked
package dev.pcg.planet.bake;

import org.jspecify.annotations.NullMarked;
