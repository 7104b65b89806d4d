/** A kit's pieces, and the measuring of their shapes. */
@NullMarked
package dev.pcg.level.kit.piece;

import org.jspecify.annotations.NullMarked;
