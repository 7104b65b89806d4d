/** The generator of caves: chambers and winding tunnels in rock, from a plan. Start at {@link dev.pcg.level.cave.Cave}. */
@NullMarked
package dev.pcg.level.cave;

import org.jspecify.annotations.NullMarked;
