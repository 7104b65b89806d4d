/** Maps of galaxies and star systems. */
@NullMarked
package dev.pcg.preview.space;

import org.jspecify.annotations.NullMarked;
