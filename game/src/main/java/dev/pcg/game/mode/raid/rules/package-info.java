/** The raid mode's rules. */
@NullMarked
package dev.pcg.game.mode.raid.rules;

import org.jspecify.annotations.NullMarked;
