/** The window, its screens and its loop. */
@NullMarked
package dev.pcg.game.engine.client;

import org.jspecify.annotations.NullMarked;
