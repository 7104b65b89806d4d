/** Meshes as the driver takes them: plain, or with materials and lights. */
@NullMarked
package dev.pcg.viewer.mesh;

import org.jspecify.annotations.NullMarked;
