/** Judges any level from its geometry: start at {@link dev.pcg.level.check.LevelCheck}. */
@NullMarked
package dev.pcg.level.check;

import org.jspecify.annotations.NullMarked;
