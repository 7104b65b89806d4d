/** Where everything lies, tile by tile: start at {@link dev.pcg.level.layout.Layout}. */
@NullMarked
package dev.pcg.level.layout;

import org.jspecify.annotations.NullMarked;
