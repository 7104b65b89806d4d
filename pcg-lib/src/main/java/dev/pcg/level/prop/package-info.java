/** Closed solids with a theme's materials, of which each {@link dev.pcg.level.theme.Prop} is made. */
@NullMarked
package dev.pcg.level.prop;

import org.jspecify.annotations.NullMarked;
