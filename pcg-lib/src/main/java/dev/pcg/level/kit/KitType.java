package dev.pcg.level.kit;

import dev.pcg.data.DataNode;
import dev.pcg.data.DataWriter;
import dev.pcg.param.schema.Schemas;
import dev.pcg.scene.ModelFileType;
import dev.pcg.scene.ModelSource;
import java.util.List;
import java.util.Optional;

/** A kit as a parameter. A recipe refers to its file, and records its hash. */
public final class KitType implements ModelFileType<Optional<Kit>> {
    @Override
    public Optional<Kit> none() {
        return Optional.empty();
    }

    @Override
    public String describe() {
        return "a JSON file";
    }

    @Override
    public String format(Optional<Kit> kit) {
        return fileOf(kit).orElse("none");
    }

    @Override
    public Optional<Kit> read(DataNode document, ModelSource models) {
        return Optional.of(Kit.read(document, models));
    }

    @Override
    public Optional<Kit> read(DataNode node) {
        throw node.error("a kit is a file beside its pieces; give that file's name");
    }

    @Override
    public Optional<Kit> foundAt(Optional<Kit> kit, String file) {
        return kit.map(found -> found.at(file));
    }

    @Override
    public Optional<String> fileOf(Optional<Kit> kit) {
        return kit.map(Kit::file);
    }

    @Override
    public Optional<String> hashOf(Optional<Kit> kit) {
        return kit.map(Kit::hash);
    }

    @Override
    public void write(Optional<Kit> kit, DataWriter out) {
        if (kit.isPresent()) {
            writeReference(kit, out);
        } else {
            out.nothing();
        }
    }

    @Override
    public void writeSchema(DataWriter out) {
        out.name("type").texts(List.of("string", "object", "null"));
        Schemas.beginFields(out, "source");
        Schemas.field(out, "source", "string");
        Schemas.field(out, "hash", "string");
        out.endObject();
    }
}
