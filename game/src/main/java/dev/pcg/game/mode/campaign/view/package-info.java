/** The campaign mode as it is seen, heard and steered. */
@NullMarked
package dev.pcg.game.mode.campaign.view;

import org.jspecify.annotations.NullMarked;
