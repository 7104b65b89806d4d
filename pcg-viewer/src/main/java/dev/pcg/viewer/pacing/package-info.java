/** How hard a level is along its route, with the director's own choice of what stands in it. */
@NullMarked
package dev.pcg.viewer.pacing;

import org.jspecify.annotations.NullMarked;
