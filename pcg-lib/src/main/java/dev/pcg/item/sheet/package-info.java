/** Turns the sheets of a spreadsheet into the document of a table, and back. Not part of the API. */
@NullMarked
package dev.pcg.item.sheet;

import org.jspecify.annotations.NullMarked;
