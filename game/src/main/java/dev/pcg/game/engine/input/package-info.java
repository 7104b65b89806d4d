/** Keys, mouse and gamepad. */
@NullMarked
package dev.pcg.game.engine.input;

import org.jspecify.annotations.NullMarked;
