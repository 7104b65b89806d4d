/** Unwraps a flat-shaded mesh, and bakes its ambient occlusion. It is not part of the API. */
@NullMarked
package dev.pcg.mesh.bake;

import org.jspecify.annotations.NullMarked;
