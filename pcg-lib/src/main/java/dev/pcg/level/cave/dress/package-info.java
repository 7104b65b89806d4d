/** A theme on a cave: the rock's colours and texture coordinates, props, built work and lights. None of it moves the rock. */
@NullMarked
package dev.pcg.level.cave.dress;

import org.jspecify.annotations.NullMarked;
