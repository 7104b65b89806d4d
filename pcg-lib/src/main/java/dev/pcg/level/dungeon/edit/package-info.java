/** What a designer has done to a dungeon: where its rooms lie, changes to them, and painted tiles. */
@NullMarked
package dev.pcg.level.dungeon.edit;

import org.jspecify.annotations.NullMarked;
