/** The classic mode's rules. */
@NullMarked
package dev.pcg.game.mode.classic.rules;

import org.jspecify.annotations.NullMarked;
