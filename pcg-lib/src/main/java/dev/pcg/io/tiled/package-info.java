/** Tiled's maps and tilesets, read and written. */
@NullMarked
package dev.pcg.io.tiled;

import org.jspecify.annotations.NullMarked;
