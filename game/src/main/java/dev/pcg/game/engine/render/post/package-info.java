/** Filters over the finished picture. */
@NullMarked
package dev.pcg.game.engine.render.post;

import org.jspecify.annotations.NullMarked;
