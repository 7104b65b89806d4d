/** Lays a grid out: places its rooms, digs the maze between them, and adds loops and locks. */
@NullMarked
package dev.pcg.level.grid.maze;

import org.jspecify.annotations.NullMarked;
