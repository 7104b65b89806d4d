/** The heights of a layout's tiles: start at {@link dev.pcg.level.relief.Relief}. */
@NullMarked
package dev.pcg.level.relief;

import org.jspecify.annotations.NullMarked;
