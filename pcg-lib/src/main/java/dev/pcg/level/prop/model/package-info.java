/** The shape of each prop that a theme can name. */
@NullMarked
package dev.pcg.level.prop.model;

import org.jspecify.annotations.NullMarked;
