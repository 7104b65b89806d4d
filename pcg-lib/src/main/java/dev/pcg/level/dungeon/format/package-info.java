/** How a recipe stores a dungeon's edits, paint and arrangement. */
@NullMarked
package dev.pcg.level.dungeon.format;

import org.jspecify.annotations.NullMarked;
