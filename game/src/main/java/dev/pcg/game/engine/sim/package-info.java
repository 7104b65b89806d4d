/** The world, its commands and snapshots, and what a mode must provide. */
@NullMarked
package dev.pcg.game.engine.sim;

import org.jspecify.annotations.NullMarked;
