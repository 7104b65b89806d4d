/** The campaign mode's drawing. */
@NullMarked
package dev.pcg.game.mode.campaign.render;

import org.jspecify.annotations.NullMarked;
