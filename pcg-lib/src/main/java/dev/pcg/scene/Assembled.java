package dev.pcg.scene;

import java.util.Optional;

/** Content that can be built from a user's own models. Its GLB file then holds that scene in place of its mesh. */
public interface Assembled {
    /** Empty if the recipe names no models. It is built anew on each call, so keep it. */
    Optional<Scene> scene();
}
