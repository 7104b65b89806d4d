/** The raid. Other modes may use this package, and none below it. */
@NullMarked
package dev.pcg.game.mode.raid;

import org.jspecify.annotations.NullMarked;
