/** Draws a scene with OpenGL. */
@NullMarked
package dev.pcg.viewer.render;

import org.jspecify.annotations.NullMarked;
