package dev.pcg.gl.render;

import static org.lwjgl.opengl.GL33C.GL_BLEND;
import static org.lwjgl.opengl.GL33C.GL_ONE;
import static org.lwjgl.opengl.GL33C.GL_ONE_MINUS_SRC_ALPHA;
import static org.lwjgl.opengl.GL33C.glBlendFunc;
import static org.lwjgl.opengl.GL33C.glDisable;
import static org.lwjgl.opengl.GL33C.glEnable;

/** How what is drawn joins what is there. */
public enum Blend {
    REPLACE,
    /** Colours come multiplied by their alpha, so this both adds light and covers. */
    OVER,
    ADD;

    public void use() {
        if (this == REPLACE) {
            glDisable(GL_BLEND);
        } else {
            glEnable(GL_BLEND);
            glBlendFunc(GL_ONE, this == OVER ? GL_ONE_MINUS_SRC_ALPHA : GL_ONE);
        }
    }
}
