/** Shapes, sweeps and contacts. */
@NullMarked
package dev.pcg.game.engine.collision;

import org.jspecify.annotations.NullMarked;
