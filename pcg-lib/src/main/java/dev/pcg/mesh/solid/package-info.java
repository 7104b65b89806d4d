/** Flat-shaded solids with convex faces, from which ships and crystals are built. */
@NullMarked
package dev.pcg.mesh.solid;

import org.jspecify.annotations.NullMarked;
