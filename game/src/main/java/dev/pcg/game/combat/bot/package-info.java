/** The bot that flies and fights in levels. */
@NullMarked
package dev.pcg.game.combat.bot;

import org.jspecify.annotations.NullMarked;
