/** The raid mode's keys and menus. */
@NullMarked
package dev.pcg.game.mode.raid.menu;

import org.jspecify.annotations.NullMarked;
