/** The drift mode's drawing. */
@NullMarked
package dev.pcg.game.mode.drift.render;

import org.jspecify.annotations.NullMarked;
