package dev.pcg.io.gltf;

import dev.pcg.data.DataWriter;
import dev.pcg.mesh.Marker;
import dev.pcg.mesh.Placement;
import dev.pcg.scene.Light;
import dev.pcg.scene.PlacedLight;
import dev.pcg.scene.Rotation;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import org.joml.Vector3d;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;

/**
 * A node of a document. Children are placed in the coordinates of the whole, and it works out their own. A large level has
 * hundreds of thousands, so the usual fields are in no map.
 */
final class GltfNode extends GltfEntry {
    /** Seven digits hide the rounding of a quarter turn, and keep a tenth of a millimetre. */
    private static final double ROUNDING = 1e7;

    /** A place in the whole. */
    private record Frame(Vector3fc position, Rotation rotation) {}

    private final GltfDocument document;
    private final String name;

    // Each is null if it is neither moved nor turned.
    private @Nullable Frame frame;
    private @Nullable Frame parentFrame;

    private boolean isPlaced;
    private @Nullable Vector3fc scale;
    private Map<String, Object> transform = Map.of();
    private @Nullable GltfEntry mesh;
    private Map<String, Object> rareFields = Map.of();
    private List<GltfNode> children = List.of();
    private @Nullable Consumer<DataWriter> extras;

    GltfNode(GltfDocument document, String name) {
        super("nodes", Map.of());
        this.document = document;
        this.name = name;
    }

    String name() {
        return name;
    }

    /** A child that lies where this one does. Its name is made unique. */
    GltfNode add(String childName) {
        GltfNode child = document.node(childName);
        child.frame = frame;
        child.parentFrame = frame;
        if (children.isEmpty()) {
            children = new ArrayList<>(1);
        }
        children.add(child);
        return child;
    }

    GltfNode add(String childName, Vector3fc position, Rotation rotation) {
        GltfNode child = add(childName);
        child.frame = new Frame(position, rotation);
        child.isPlaced = true;
        return child;
    }

    GltfNode add(Marker marker) {
        return add(marker, Rotation.facing(marker.facing()));
    }

    GltfNode add(Marker marker, Rotation rotation) {
        GltfNode child = add(marker.name(), marker.position(), rotation);
        child.extras = marker.details();
        return child;
    }

    /** Equal lights share no entry, as jMonkeyEngine would make them one light in one place. */
    void add(PlacedLight placed) {
        Light light = placed.light();
        Map<String, Object> fields = fields("type", "point", "color", Gltf.factors(light.colour()));
        fields.put("intensity", light.intensity());
        fields.put("range", light.range());
        add("light", placed.position(), Rotation.NONE)
                .extend(Gltf.LIGHTS, fields("light", new GltfEntry(GltfDocument.LIGHTS, fields)));
    }

    /** No node has more than one extension. */
    void extend(String extension, Map<String, Object> value) {
        document.use(extension);
        put("extensions", fields(extension, value));
    }

    /** Sets one of the extras of a node that is no marker's. */
    void note(String field, Object value) {
        Map<String, Object> notes = fields();
        if (rareFields.get("extras") instanceof Map<?, ?> earlier) {
            earlier.forEach((key, note) -> notes.put(key.toString(), note));
        }
        notes.put(field, value);
        put("extras", notes);
    }

    void scale(Vector3fc factors) {
        scale = factors;
    }

    /** For a node that lies where its parent does: the fields that place it in a model's file. */
    void transform(Map<String, Object> asRead) {
        transform = asRead;
    }

    void show(GltfEntry shown) {
        mesh = shown;
    }

    GltfEntry shown() {
        return Objects.requireNonNull(mesh);
    }

    /** What takes a point of the whole into this node's own coordinates; null if they are the same. */
    @Nullable
    Placement inward() {
        if (frame == null) {
            return null;
        }
        Rotation back = frame.rotation.inverse();
        Vector3f move = new Vector3f().set(back.apply(new Vector3d(frame.position).negate()));
        return new Placement(move, back.x(), back.y(), back.z(), back.w(), 1);
    }

    @Override
    void writeFields(DataWriter out, BiConsumer<GltfEntry, DataWriter> reference) {
        out.name("name").value(name);
        if (isPlaced) {
            writePlace(Objects.requireNonNull(frame), out);
        }
        if (scale != null) {
            writeRounded(out.name("scale"), scale.x(), scale.y(), scale.z());
        }
        writeFields(transform, out, reference);
        if (mesh != null) {
            reference.accept(mesh, out.name("mesh"));
        }
        writeFields(rareFields, out, reference);
        if (!children.isEmpty()) {
            out.name("children").list(children, reference);
        }
        if (extras != null) {
            extras.accept(out.name("extras"));
        }
    }

    private void put(String field, Object value) {
        if (rareFields.isEmpty()) {
            rareFields = fields();
        }
        rareFields.put(field, value);
    }

    private void writePlace(Frame own, DataWriter out) {
        Rotation turn = own.rotation;
        out.name("translation");
        if (parentFrame == null) {
            out.point(own.position);
        } else {
            Rotation back = parentFrame.rotation.inverse();
            Vector3d move = back.apply(new Vector3d(own.position).sub(parentFrame.position));
            writeRounded(out, move.x, move.y, move.z);
            turn = back.after(turn);
        }
        if (Math.abs(turn.w()) < 1) {
            writeRounded(out.name("rotation"), turn.x(), turn.y(), turn.z(), turn.w());
        }
    }

    private static void writeRounded(DataWriter out, double... numbers) {
        out.beginList();
        for (double number : numbers) {
            out.value((float) (Math.rint(number * ROUNDING) / ROUNDING));
        }
        out.endList();
    }
}
