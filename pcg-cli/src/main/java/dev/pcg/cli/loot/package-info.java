/** The tools of {@code pcg loot}. */
@NullMarked
package dev.pcg.cli.loot;

import org.jspecify.annotations.NullMarked;
