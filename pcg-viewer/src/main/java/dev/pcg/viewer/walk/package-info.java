/** Trying a level on foot. */
@NullMarked
package dev.pcg.viewer.walk;

import org.jspecify.annotations.NullMarked;
