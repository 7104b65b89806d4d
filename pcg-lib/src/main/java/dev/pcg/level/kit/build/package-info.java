/** Fits a kit's pieces to the floors, walls, doors and stairs of a layout. */
@NullMarked
package dev.pcg.level.kit.build;

import org.jspecify.annotations.NullMarked;
