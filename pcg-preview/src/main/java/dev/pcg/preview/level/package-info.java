/** Maps of levels. */
@NullMarked
package dev.pcg.preview.level;

import org.jspecify.annotations.NullMarked;
