/** What every mode's bot shares. */
@NullMarked
package dev.pcg.game.engine.bot;

import org.jspecify.annotations.NullMarked;
