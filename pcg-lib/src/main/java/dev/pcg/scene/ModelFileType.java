package dev.pcg.scene;

import dev.pcg.data.DataNode;
import dev.pcg.data.DataWriter;
import dev.pcg.param.FileType;

/** A JSON file that names models, which lie in its folder. */
public interface ModelFileType<V> extends FileType<V> {
    @Override
    default Syntax syntax() {
        return Syntax.JSON;
    }

    V read(DataNode document, ModelSource models);

    /** Writes the {@code source} and {@code hash} by which a recipe refers to a value that has both. */
    default void writeReference(V value, DataWriter out) {
        out.beginObject().name("source").value(fileOf(value).orElseThrow());
        out.name("hash").value(hashOf(value).orElseThrow()).endObject();
    }
}
