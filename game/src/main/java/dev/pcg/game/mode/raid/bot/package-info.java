/** The raid mode's bot. */
@NullMarked
package dev.pcg.game.mode.raid.bot;

import org.jspecify.annotations.NullMarked;
