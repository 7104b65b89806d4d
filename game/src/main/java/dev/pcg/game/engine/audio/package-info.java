/** Sound effects and music. */
@NullMarked
package dev.pcg.game.engine.audio;

import org.jspecify.annotations.NullMarked;
