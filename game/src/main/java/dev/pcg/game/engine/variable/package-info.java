/** Named settings. */
@NullMarked
package dev.pcg.game.engine.variable;

import org.jspecify.annotations.NullMarked;
