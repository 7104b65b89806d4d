/** The file formats that are pictures, as services of the library. */
@NullMarked
package dev.pcg.preview.format;

import org.jspecify.annotations.NullMarked;
