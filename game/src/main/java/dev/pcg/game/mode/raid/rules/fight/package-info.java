/** Shots, hazards and the harm that they do, to the player and to anything else. */
@NullMarked
package dev.pcg.game.mode.raid.rules.fight;

import org.jspecify.annotations.NullMarked;
