/** Choosing a file, and working out what it is for. */
@NullMarked
package dev.pcg.viewer.open;

import org.jspecify.annotations.NullMarked;
