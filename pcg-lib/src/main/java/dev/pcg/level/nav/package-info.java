/** Where a walker can stand, and how it gets from place to place: start at {@link dev.pcg.level.nav.NavMesh}. */
@NullMarked
package dev.pcg.level.nav;

import org.jspecify.annotations.NullMarked;
