/** A cave's layout: where its chambers lie, and the lines that its tunnels and trails take. */
@NullMarked
package dev.pcg.level.cave.dig;

import org.jspecify.annotations.NullMarked;
