/** A frame's passes. */
@NullMarked
package dev.pcg.game.engine.render;

import org.jspecify.annotations.NullMarked;
