/** The drift mode's rules. */
@NullMarked
package dev.pcg.game.mode.drift.rules;

import org.jspecify.annotations.NullMarked;
