/** The raid mode as it is seen, heard and steered. */
@NullMarked
package dev.pcg.game.mode.raid.view;

import org.jspecify.annotations.NullMarked;
