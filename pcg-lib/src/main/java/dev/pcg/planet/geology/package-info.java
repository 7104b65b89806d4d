/** The plates, rivers and lakes of a planet, as data. Start at {@link dev.pcg.planet.geology.Geology}. */
@NullMarked
package dev.pcg.planet.geology;

import org.jspecify.annotations.NullMarked;
