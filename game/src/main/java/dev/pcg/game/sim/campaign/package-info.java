/** The campaign: a base on an asteroid, in orbit round the last black hole. */
@NullMarked
package dev.pcg.game.sim.campaign;

import org.jspecify.annotations.NullMarked;
