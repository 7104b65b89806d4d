/** Finds a place for every room of a graph, and a corridor for every link. Not part of the API. */
@NullMarked
package dev.pcg.level.dungeon.place;

import org.jspecify.annotations.NullMarked;
