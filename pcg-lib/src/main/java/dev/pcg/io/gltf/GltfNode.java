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
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import org.joml.Vector3d;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;

/** A node of a document. Children are placed in the coordinates of the whole, and it works out their own. */
final class GltfNode extends GltfEntry {
    /** Seven digits hide the rounding of a quarter turn, and keep a tenth of a millimetre. */
    private static final double ROUNDING = 1e7;

    private final GltfDocument document;
    private final List<GltfNode> children = new ArrayList<>(0);
    /** Where it lies in the whole; null if it is neither moved nor turned. */
    private @Nullable Placement frame;

    private @Nullable Consumer<DataWriter> extras;

    GltfNode(GltfDocument document, String name) {
        super("nodes", fields("name", name));
        this.document = document;
    }

    String name() {
        return String.valueOf(fields.get("name"));
    }

    /** A child that lies where this one does. Its name is made unique. */
    GltfNode add(String name) {
        GltfNode child = document.node(name);
        child.frame = frame;
        children.add(child);
        return child;
    }

    GltfNode add(String name, Vector3fc position, Rotation rotation) {
        GltfNode child = add(name);
        child.frame = new Placement(position, rotation.x(), rotation.y(), rotation.z(), rotation.w(), 1);
        Rotation turn = rotation;
        if (frame == null) {
            child.fields.put("translation", List.of(position.x(), position.y(), position.z()));
        } else {
            Rotation back = inverseOf(frame);
            Vector3d move = back.apply(new Vector3d(position).sub(frame.position()));
            child.fields.put("translation", rounded(move.x, move.y, move.z));
            turn = back.after(rotation);
        }
        if (Math.abs(turn.w()) < 1) {
            child.fields.put("rotation", rounded(turn.x(), turn.y(), turn.z(), turn.w()));
        }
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
        fields.put("extensions", fields(extension, value));
    }

    /** Sets one of the extras of a node that is no marker's. */
    void note(String name, Object value) {
        Map<String, Object> notes = fields();
        if (fields.get("extras") instanceof Map<?, ?> earlier) {
            earlier.forEach((key, note) -> notes.put(key.toString(), note));
        }
        notes.put(name, value);
        fields.put("extras", notes);
    }

    void scale(Vector3fc scale) {
        fields.put("scale", rounded(scale.x(), scale.y(), scale.z()));
    }

    void show(GltfEntry mesh) {
        fields.put("mesh", mesh);
    }

    /** What takes a point of the whole into this node's own coordinates; null if they are the same. */
    @Nullable
    Placement inward() {
        if (frame == null) {
            return null;
        }
        Rotation back = inverseOf(frame);
        Vector3f move = new Vector3f().set(back.apply(new Vector3d(frame.position()).negate()));
        return new Placement(move, back.x(), back.y(), back.z(), back.w(), 1);
    }

    @Override
    void writeFields(DataWriter out, BiConsumer<GltfEntry, DataWriter> reference) {
        super.writeFields(out, reference);
        if (!children.isEmpty()) {
            write(children, out.name("children"), reference);
        }
        if (extras != null) {
            extras.accept(out.name("extras"));
        }
    }

    private static Rotation inverseOf(Placement frame) {
        return new Rotation(frame.x(), frame.y(), frame.z(), frame.w()).inverse();
    }

    private static List<Float> rounded(double... numbers) {
        List<Float> rounded = new ArrayList<>(numbers.length);
        for (double number : numbers) {
            rounded.add((float) (Math.rint(number * ROUNDING) / ROUNDING));
        }
        return rounded;
    }
}
