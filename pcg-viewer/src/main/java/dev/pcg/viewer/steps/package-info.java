/** Records a generator's steps, and plays them back. */
@NullMarked
package dev.pcg.viewer.steps;

import org.jspecify.annotations.NullMarked;
