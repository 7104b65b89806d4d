package dev.pcg.gl;

import static org.lwjgl.opengl.GL33C.GL_RENDERER;
import static org.lwjgl.opengl.GL33C.glGetString;

/** What is known of the driver of the current context. */
public final class Driver {
    private Driver() {}

    /** Whether the processor does the drawing. Fine texture filters and packed formats then cost far more than they save. */
    public static boolean isSoftware() {
        return String.valueOf(glGetString(GL_RENDERER))
                .matches("(?i).*(llvmpipe|softpipe|software|swiftshader|basic render).*");
    }
}
