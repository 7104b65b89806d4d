/** Works out chances and averages from the same pools and plans that are rolled. Not part of the API. */
@NullMarked
package dev.pcg.item.odds;

import org.jspecify.annotations.NullMarked;
