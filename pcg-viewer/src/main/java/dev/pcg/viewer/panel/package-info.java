/** The panels around the view. */
@NullMarked
package dev.pcg.viewer.panel;

import org.jspecify.annotations.NullMarked;
