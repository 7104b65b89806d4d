package dev.pcg.scene;

import java.util.List;

/** Content that brings its own lights, which then appear in its GLB file. */
public interface Lit {
    /** In the coordinates of the content's mesh. */
    List<PlacedLight> lights();
}
