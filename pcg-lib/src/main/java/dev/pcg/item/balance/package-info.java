/** What a loot table gives in the long run: exact odds, averages and counts. */
@NullMarked
package dev.pcg.item.balance;

import org.jspecify.annotations.NullMarked;
