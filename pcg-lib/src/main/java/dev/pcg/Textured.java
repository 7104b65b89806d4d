package dev.pcg;

import dev.pcg.mesh.Mesh;

/** Content whose {@link #mesh()} has plain colours, and which has a second mesh with maps. A GLB file holds that one. */
public interface Textured extends Meshable {
    /** The same surface with textures, which are painted when their pixels are first read. Keep it, as it is built anew. */
    default Mesh texturedMesh() {
        return texturedMesh(Listener.NONE);
    }

    /** Builds that mesh while a listener watches, and may cancel. */
    Mesh texturedMesh(Listener listener);
}
