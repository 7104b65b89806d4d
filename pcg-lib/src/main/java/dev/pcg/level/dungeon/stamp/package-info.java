/** Rooms as rigid pieces, from templates or generated shapes, with the places for their doors. Not part of the API. */
@NullMarked
package dev.pcg.level.dungeon.stamp;

import org.jspecify.annotations.NullMarked;
