/** The drift mode. */
@NullMarked
package dev.pcg.game.mode.drift;

import org.jspecify.annotations.NullMarked;
