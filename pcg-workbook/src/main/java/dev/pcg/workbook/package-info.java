/** Loot tables as .xlsx workbooks. Put it on the class path, and {@code LootFiles} uses it. */
@NullMarked
package dev.pcg.workbook;

import org.jspecify.annotations.NullMarked;
