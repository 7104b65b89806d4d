/** What a game needs of a cave besides its rock: doors, spawns, waypoints and the route. */
@NullMarked
package dev.pcg.level.cave.play;

import org.jspecify.annotations.NullMarked;
