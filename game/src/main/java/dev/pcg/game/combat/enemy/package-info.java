/** Enemies, and finding the way. */
@NullMarked
package dev.pcg.game.combat.enemy;

import org.jspecify.annotations.NullMarked;
