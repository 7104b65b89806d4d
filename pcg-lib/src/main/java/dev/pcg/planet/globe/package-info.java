/** Makes a body of a terrain: its meshes, patches, maps, rings and sky. */
@NullMarked
package dev.pcg.planet.globe;

import org.jspecify.annotations.NullMarked;
