/** How much work a frame may take, and the choices that follow from that. */
@NullMarked
package dev.pcg.game.engine.render.gpu;

import org.jspecify.annotations.NullMarked;
