/** The stored forms of tables and items. Not part of the API. */
@NullMarked
package dev.pcg.item.format;

import org.jspecify.annotations.NullMarked;
