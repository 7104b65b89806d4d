/** The drift mode's bot. */
@NullMarked
package dev.pcg.game.mode.drift.bot;

import org.jspecify.annotations.NullMarked;
