package dev.pcg.game.engine.render.scene;

import dev.pcg.game.engine.render.gpu.Quality;
import dev.pcg.gl.render.RenderTarget;
import org.joml.Vector4f;
import org.joml.Vector4fc;

/** What lights a frame from the origin and lies behind it, in place of a level's lamps and walls. */
public interface Surroundings {
    /** The outline of nothing. */
    Vector4fc OUT_OF_SIGHT = new Vector4f(-9, -9, 1, 1);

    /** Before anything is drawn, for a picture of so many rows. */
    void castShadows(int rows);

    /** Adds fog and sky, once all that is opaque is drawn. */
    void surround(RenderTarget picture, Quality quality);

    /** The part of the picture that no glow may spread over. */
    Vector4fc outline();
}
