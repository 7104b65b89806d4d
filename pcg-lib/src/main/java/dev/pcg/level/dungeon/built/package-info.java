/** What follows from a layout: its volume, spawn points and paths. Not part of the API. */
@NullMarked
package dev.pcg.level.dungeon.built;

import org.jspecify.annotations.NullMarked;
