/** The editor's map of a level, on which rooms are moved and tiles painted. */
@NullMarked
package dev.pcg.viewer.edit.map;

import org.jspecify.annotations.NullMarked;
