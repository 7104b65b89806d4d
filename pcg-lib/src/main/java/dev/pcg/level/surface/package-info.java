/** How walls look: the step from a volume to triangles. */
@NullMarked
package dev.pcg.level.surface;

import org.jspecify.annotations.NullMarked;
