/** How a level and a fight in it look and sound. */
@NullMarked
package dev.pcg.game.combat.view;

import org.jspecify.annotations.NullMarked;
