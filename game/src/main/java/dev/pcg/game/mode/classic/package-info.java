/** The classic mode. */
@NullMarked
package dev.pcg.game.mode.classic;

import org.jspecify.annotations.NullMarked;
