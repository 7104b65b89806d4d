/** Buffers, textures and shaders in the driver's memory. */
@NullMarked
package dev.pcg.game.engine.render.gpu;

import org.jspecify.annotations.NullMarked;
