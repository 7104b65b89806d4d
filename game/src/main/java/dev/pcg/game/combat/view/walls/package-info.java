/** A level's walls. */
@NullMarked
package dev.pcg.game.combat.view.walls;

import org.jspecify.annotations.NullMarked;
