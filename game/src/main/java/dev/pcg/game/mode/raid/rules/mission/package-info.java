/** One level from start to exit: who guards it, what it holds, and what must be done. */
@NullMarked
package dev.pcg.game.mode.raid.rules.mission;

import org.jspecify.annotations.NullMarked;
