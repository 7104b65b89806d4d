/** The shapes that ships are made of, and their assembly into a mesh. It is not part of the API. */
@NullMarked
package dev.pcg.ship.yard;

import org.jspecify.annotations.NullMarked;
