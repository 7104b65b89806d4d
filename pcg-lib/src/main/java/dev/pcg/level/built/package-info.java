/** Gives a lattice the architecture of a theme. Users reach it through {@link dev.pcg.level.surface.ThemedMesher}. */
@NullMarked
package dev.pcg.level.built;

import org.jspecify.annotations.NullMarked;
