package dev.pcg.io;

/**
 * How content is laid out in a GLB file.
 *
 * @param keepsParts whether each piece is a node with its own materials, where they are otherwise merged for few draw calls
 */
public record GlbOptions(TargetEngine target, boolean keepsParts) {
    /** Merged, and only what is seen. */
    public static final GlbOptions DEFAULT = new GlbOptions(TargetEngine.NONE, false);

    public GlbOptions withTarget(TargetEngine other) {
        return new GlbOptions(other, keepsParts);
    }

    public GlbOptions withParts() {
        return new GlbOptions(target, true);
    }
}
