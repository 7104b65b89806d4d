/** The mode {@code drift}: open space, the tether, and growing. */
@NullMarked
package dev.pcg.game.sim.space;

import org.jspecify.annotations.NullMarked;
