/** The campaign's gauges, markers and panels. They are drawn from snapshots, and say where they can be clicked. */
@NullMarked
package dev.pcg.game.client.hud.campaign;

import org.jspecify.annotations.NullMarked;
