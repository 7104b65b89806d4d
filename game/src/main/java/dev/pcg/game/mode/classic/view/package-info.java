/** The classic mode as it is seen, heard and steered. */
@NullMarked
package dev.pcg.game.mode.classic.view;

import org.jspecify.annotations.NullMarked;
