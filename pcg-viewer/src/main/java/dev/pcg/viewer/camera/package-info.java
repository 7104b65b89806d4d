/** Where a scene is seen from, and how the screen maps to it. */
@NullMarked
package dev.pcg.viewer.camera;

import org.jspecify.annotations.NullMarked;
