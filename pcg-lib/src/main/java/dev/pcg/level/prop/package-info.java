/** Closed solids with a theme's materials, and a catalogue of props made from them: start at {@link dev.pcg.level.theme.Prop}. */
@NullMarked
package dev.pcg.level.prop;

import org.jspecify.annotations.NullMarked;
