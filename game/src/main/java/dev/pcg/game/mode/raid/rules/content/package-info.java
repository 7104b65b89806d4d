/** The raid's data files, as records. */
@NullMarked
package dev.pcg.game.mode.raid.rules.content;

import org.jspecify.annotations.NullMarked;
