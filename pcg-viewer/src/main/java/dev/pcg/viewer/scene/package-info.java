/** One result made ready to draw, and the choices of how to show it. */
@NullMarked
package dev.pcg.viewer.scene;

import org.jspecify.annotations.NullMarked;
