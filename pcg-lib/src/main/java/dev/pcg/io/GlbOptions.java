package dev.pcg.io;

/**
 * How content is laid out in a GLB file.
 *
 * @param keepsParts whether each piece is a node with its own materials, where they are otherwise merged for few draw calls
 * @param hasSolidProps whether a dungeon collides as it is drawn, and not as the plain walls that its navigation mesh fits
 */
public record GlbOptions(TargetEngine target, boolean keepsParts, boolean hasSolidProps) {
    /** Merged, and only what is seen. */
    public static final GlbOptions DEFAULT = new GlbOptions(TargetEngine.NONE, false, false);

    public GlbOptions withTarget(TargetEngine other) {
        return new GlbOptions(other, keepsParts, hasSolidProps);
    }

    public GlbOptions withParts() {
        return new GlbOptions(target, true, hasSolidProps);
    }

    public GlbOptions withSolidProps() {
        return new GlbOptions(target, keepsParts, true);
    }
}
