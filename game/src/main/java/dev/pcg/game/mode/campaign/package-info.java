/** The campaign mode. */
@NullMarked
package dev.pcg.game.mode.campaign;

import org.jspecify.annotations.NullMarked;
