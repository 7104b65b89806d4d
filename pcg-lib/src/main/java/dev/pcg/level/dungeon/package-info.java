/** Dungeons on tiles, from a plan and drawn rooms: start at {@link dev.pcg.level.dungeon.Dungeon}. */
@NullMarked
package dev.pcg.level.dungeon;

import org.jspecify.annotations.NullMarked;
