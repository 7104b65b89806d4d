/** The glTF document behind a GLB file. Not exported. */
@NullMarked
package dev.pcg.io.gltf;

import org.jspecify.annotations.NullMarked;
