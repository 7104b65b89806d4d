/** Finds what is wrong with a table. Not part of the API. */
@NullMarked
package dev.pcg.item.check;

import org.jspecify.annotations.NullMarked;
