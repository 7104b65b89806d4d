/** Parses JSON, below both the files and the generators that have bundled data. Not part of the API. */
@NullMarked
package dev.pcg.data.json;

import org.jspecify.annotations.NullMarked;
