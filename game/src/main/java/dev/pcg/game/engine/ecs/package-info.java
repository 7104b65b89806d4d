/** Entities and their components. */
@NullMarked
package dev.pcg.game.engine.ecs;

import org.jspecify.annotations.NullMarked;
