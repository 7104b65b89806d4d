/** Cuts flat outlines with holes into convex polygons. Not exported. */
@NullMarked
package dev.pcg.level.nav.polygon;

import org.jspecify.annotations.NullMarked;
