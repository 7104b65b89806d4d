/** The campaign mode's rules. */
@NullMarked
package dev.pcg.game.mode.campaign.rules;

import org.jspecify.annotations.NullMarked;
