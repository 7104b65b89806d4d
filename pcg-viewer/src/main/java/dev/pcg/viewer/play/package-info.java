/** Flying the level on show in the game, which runs as a program of its own. */
@NullMarked
package dev.pcg.viewer.play;

import org.jspecify.annotations.NullMarked;
