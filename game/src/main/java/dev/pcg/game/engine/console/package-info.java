/** The console. */
@NullMarked
package dev.pcg.game.engine.console;

import org.jspecify.annotations.NullMarked;
