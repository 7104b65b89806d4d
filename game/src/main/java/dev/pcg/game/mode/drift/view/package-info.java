/** The drift mode as it is seen, heard and steered. */
@NullMarked
package dev.pcg.game.mode.drift.view;

import org.jspecify.annotations.NullMarked;
