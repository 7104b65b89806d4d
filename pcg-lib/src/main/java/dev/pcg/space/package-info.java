/** An unbounded universe of galaxies and star systems, and the orbits in them. Start at {@link dev.pcg.space.Universe}. */
@NullMarked
package dev.pcg.space;

import org.jspecify.annotations.NullMarked;
