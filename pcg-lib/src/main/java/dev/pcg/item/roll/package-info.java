/** A table made ready for rolling items and drops. Not part of the API. */
@NullMarked
package dev.pcg.item.roll;

import org.jspecify.annotations.NullMarked;
