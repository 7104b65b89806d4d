/** The painted finish. It is not part of the API. */
@NullMarked
package dev.pcg.ship.paint;

import org.jspecify.annotations.NullMarked;
