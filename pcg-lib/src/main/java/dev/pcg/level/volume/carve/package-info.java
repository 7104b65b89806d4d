/** Levels as open cells in a lattice of rock, and the meshing, searching and queries built on that. Not exported. */
@NullMarked
package dev.pcg.level.volume.carve;

import org.jspecify.annotations.NullMarked;
