/** The balance report of a loot table. Start at {@link dev.pcg.preview.report.BalanceReport}. */
@NullMarked
package dev.pcg.preview.report;

import org.jspecify.annotations.NullMarked;
