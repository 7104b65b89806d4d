/** The model that all level generators share: start at {@link dev.pcg.level.Level}. */
@NullMarked
package dev.pcg.level;

import org.jspecify.annotations.NullMarked;
