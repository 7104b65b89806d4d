/** Loot tables and items as files and spreadsheets. */
@NullMarked
package dev.pcg.io.loot;

import org.jspecify.annotations.NullMarked;
