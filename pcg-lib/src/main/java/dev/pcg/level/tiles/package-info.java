/** Picks the tiles that draw a level: start at {@link dev.pcg.level.tiles.Autotiler}. */
@NullMarked
package dev.pcg.level.tiles;

import org.jspecify.annotations.NullMarked;
