/** Shapes given as a number for each point in space, and the closed meshes of their surfaces. */
@NullMarked
package dev.pcg.field;

import org.jspecify.annotations.NullMarked;
