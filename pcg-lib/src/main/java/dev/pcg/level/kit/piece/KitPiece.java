package dev.pcg.level.kit.piece;

import static dev.pcg.internal.Lists.toReadOnlyList;

import dev.pcg.data.DataWriter;
import dev.pcg.level.Side;
import dev.pcg.mesh.Material;
import dev.pcg.mesh.MeshBuilder;
import dev.pcg.mesh.Vectors;
import dev.pcg.random.Rng;
import dev.pcg.random.WeightedChoice;
import dev.pcg.scene.MeshModel;
import dev.pcg.scene.Model;
import dev.pcg.scene.Rotation;
import java.util.ArrayList;
import java.util.List;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;

/** A model as a kit uses it. */
public final class KitPiece {
    /**
     * A light that a piece carries.
     *
     * @param colour null for that of the key which the piece shows, or else white
     * @param at in the coordinates of the piece's file
     */
    public record Lamp(@Nullable Integer colour, float intensity, float range, Vector3fc at) {}

    public final Model model;
    final double weight;
    /** The roles of the rooms, or the doors or keys, that it is for; none for any. */
    public final List<String> uses;
    /** In degrees, clockwise from above. */
    public final int turn;
    /** The same as a quaternion. */
    public final Rotation rotation;

    public final double scale;
    public final Vector3fc offset;
    public final @Nullable Lamp lamp;
    public final PieceShape shape;
    public final Measures measures;

    public KitPiece(
            Model model,
            double weight,
            List<String> uses,
            int turn,
            double scale,
            Vector3fc offset,
            @Nullable Lamp lamp) {
        this.model = model;
        this.weight = weight;
        this.uses = uses;
        this.turn = turn;
        rotation = Rotation.clockwise(turn);
        this.scale = scale;
        this.offset = offset;
        this.lamp = lamp;
        shape = new PieceShape(model, turn, scale);
        measures = new Measures(shape);
    }

    /** A plain cube of one metre, to be stretched into whatever a kit lacks. */
    public static KitPiece block(String name, Material material) {
        MeshBuilder mesh = new MeshBuilder().part(name, material);
        for (Side side : Side.ALL) {
            Vector3d out = new Vector3d(side.direction());
            Vector3d across = new Vector3d().setComponent((side.axis() + 1) % 3, 1);
            List<Vector3dc> corners = new ArrayList<>();
            for (int i = 0; i < 4; i++) {
                Vector3d next = Vectors.cross(out, across);
                corners.add(new Vector3d(out).add(across).add(next).mul(0.5));
                across = next;
            }
            mesh.face(corners, null);
        }
        return new KitPiece(new MeshModel(name, mesh.build()), 1, List.of(), 0, 1, new Vector3f(), null);
    }

    /** Those for the first of the words that any is for, or else those for any. */
    public static List<KitPiece> suited(List<KitPiece> pieces, List<String> words) {
        for (String word : words) {
            List<KitPiece> special =
                    pieces.stream().filter(piece -> piece.uses.contains(word)).collect(toReadOnlyList());
            if (!special.isEmpty()) {
                return special;
            }
        }
        return pieces.stream().filter(piece -> piece.uses.isEmpty()).collect(toReadOnlyList());
    }

    public static KitPiece draw(List<KitPiece> pieces, Rng rng) {
        return pieces.size() == 1 ? pieces.get(0) : new WeightedChoice<>(pieces, piece -> piece.weight).draw(rng);
    }

    /** Everything about it that can change a scene, for a hash. */
    void write(DataWriter out) {
        out.beginList().value(model.name()).value(model.hash()).value(weight).texts(uses);
        out.value(turn).value(scale).point(offset);
        if (lamp != null) {
            out.value(lamp.colour == null ? -1 : lamp.colour)
                    .value(lamp.intensity)
                    .value(lamp.range)
                    .point(lamp.at);
        }
        out.endList();
    }
}
