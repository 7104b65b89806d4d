/** The icons and labels over a level, kept apart so that each can be read. */
@NullMarked
package dev.pcg.viewer.mark;

import org.jspecify.annotations.NullMarked;
