/** How each class of ship is laid out. It is not part of the API. */
@NullMarked
package dev.pcg.ship.design;

import org.jspecify.annotations.NullMarked;
