/** A software renderer, which lights a mesh for its portrait. */
@NullMarked
package dev.pcg.preview.shade;

import org.jspecify.annotations.NullMarked;
