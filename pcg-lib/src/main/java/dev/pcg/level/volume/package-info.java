/** What is open and what is rock: start at {@link dev.pcg.level.volume.Volume}. */
@NullMarked
package dev.pcg.level.volume;

import org.jspecify.annotations.NullMarked;
