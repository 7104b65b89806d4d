/** The campaign mode's panels and markers. */
@NullMarked
package dev.pcg.game.mode.campaign.hud;

import org.jspecify.annotations.NullMarked;
