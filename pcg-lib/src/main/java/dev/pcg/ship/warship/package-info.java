/** Capital ships in fine detail. It is not part of the API. */
@NullMarked
package dev.pcg.ship.warship;

import org.jspecify.annotations.NullMarked;
