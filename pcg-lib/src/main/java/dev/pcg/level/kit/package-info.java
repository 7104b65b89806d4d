/** Dungeons built from a user's own models: start at {@link dev.pcg.level.kit.Kit}. */
@NullMarked
package dev.pcg.level.kit;

import org.jspecify.annotations.NullMarked;
