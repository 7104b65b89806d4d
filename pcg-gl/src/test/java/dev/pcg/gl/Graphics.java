package dev.pcg.gl;

import org.opentest4j.TestAbortedException;

/** What tests need of the machine. Without it they are skipped, unless PCG_REQUIRE_GRAPHICS is set, as it is in CI. */
public final class Graphics {
    private Graphics() {}

    public static Window headless(int width, int height) {
        try {
            return Window.open("test", width, height, false).describeErrors();
        } catch (GraphicsException missing) {
            throw lacking(missing.getMessage());
        }
    }

    public static RuntimeException lacking(String reason) {
        return System.getenv("PCG_REQUIRE_GRAPHICS") == null
                ? new TestAbortedException(reason)
                : new IllegalStateException(reason);
    }
}
