/** The names by which the raid's rules speak to its view, its bot and its replays. */
@NullMarked
package dev.pcg.game.mode.raid.rules.symbol;

import org.jspecify.annotations.NullMarked;
