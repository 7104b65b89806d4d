/** The ship and what it carries from level to level, and the dock that works on them. */
@NullMarked
package dev.pcg.game.mode.raid.rules.gear;

import org.jspecify.annotations.NullMarked;
