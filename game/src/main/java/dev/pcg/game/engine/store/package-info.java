/** The user's saves, scores and replays. */
@NullMarked
package dev.pcg.game.engine.store;

import org.jspecify.annotations.NullMarked;
