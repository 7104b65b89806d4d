package dev.pcg.io.model;

/**
 * How large a glTF file may be, by what it is read as.
 *
 * @param noun what a message calls it
 * @param meshBytes for all its meshes; accessors may overlap, so their copies could be far larger than the file
 */
record GltfLimits(String noun, int nodes, int triangles, int meshBytes, int fileBytes) {
    /** A scene shows it many times. */
    static final GltfLimits PIECE = new GltfLimits("a piece", 10_000, 1_000_000, 128 << 20, 64 << 20);

    static final GltfLimits WHOLE = new GltfLimits("a model", 1_000_000, 10_000_000, 1 << 30, 512 << 20);
}
