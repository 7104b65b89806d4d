/** What every picture is drawn with: pens, colours, type and signs. */
@NullMarked
package dev.pcg.preview.draw;

import org.jspecify.annotations.NullMarked;
