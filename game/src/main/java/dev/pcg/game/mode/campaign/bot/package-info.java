/** The campaign mode's bot. */
@NullMarked
package dev.pcg.game.mode.campaign.bot;

import org.jspecify.annotations.NullMarked;
