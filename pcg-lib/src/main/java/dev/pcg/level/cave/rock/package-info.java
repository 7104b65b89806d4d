/** A cave's rock as a distance field, and the triangles of its surface. */
@NullMarked
package dev.pcg.level.cave.rock;

import org.jspecify.annotations.NullMarked;
