/** Makes a level of a finished maze: its volume, links, spawns, tiles and paths. */
@NullMarked
package dev.pcg.level.grid.station;

import org.jspecify.annotations.NullMarked;
