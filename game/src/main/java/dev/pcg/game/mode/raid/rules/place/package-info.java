/** A level as the rules see it: its doors, its open space, and the ways through it. */
@NullMarked
package dev.pcg.game.mode.raid.rules.place;

import org.jspecify.annotations.NullMarked;
