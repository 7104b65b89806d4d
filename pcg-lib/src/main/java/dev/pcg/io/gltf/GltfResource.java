package dev.pcg.io.gltf;

import dev.pcg.ContentHash;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.Collections;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * An entry that was read from a file, and is free of it. Those with the same contents are equal, so a scene stores a
 * texture once however many pieces came with it.
 */
public final class GltfResource extends GltfEntry {
    /** What a buffer view holds; empty for all others. */
    private final ByteBuffer bytes;

    private final String hash;

    public GltfResource(String list, Map<String, Object> fields) {
        this(list, fields, ByteBuffer.allocate(0));
    }

    public GltfResource(String list, Map<String, Object> fields, ByteBuffer bytes) {
        super(list, fields);
        this.bytes = bytes;
        hash = ContentHash.of(out ->
                write(fields, out.value(list).bytes(bytes), (other, to) -> to.value(((GltfResource) other).hash)));
    }

    /** Each value is another resource, text, a number, a boolean, or a map or list of those. */
    public Map<String, Object> fields() {
        return Collections.unmodifiableMap(fields);
    }

    /** What a buffer view holds; read-only. */
    public ByteBuffer bytes() {
        return bytes.asReadOnlyBuffer();
    }

    @Override
    long byteCount() {
        return bytes.remaining();
    }

    @Override
    void writeBytes(BinaryOutput out) throws IOException {
        out.bytes(bytes.duplicate());
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof GltfResource that && hash.equals(that.hash);
    }

    @Override
    public int hashCode() {
        return hash.hashCode();
    }
}
