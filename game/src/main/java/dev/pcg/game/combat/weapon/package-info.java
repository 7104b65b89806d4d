/** Shots and damage. */
@NullMarked
package dev.pcg.game.combat.weapon;

import org.jspecify.annotations.NullMarked;
