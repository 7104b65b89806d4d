package dev.pcg.game.engine.render.scene;

import dev.pcg.level.Side;
import dev.pcg.mesh.Material;
import dev.pcg.mesh.Mesh;
import dev.pcg.mesh.MeshBuilder;
import java.util.stream.IntStream;
import org.joml.Quaterniond;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** Builds a machine's mesh from bars and drums. */
public final class Girders {
    public static final Material STEEL = new Material("steel", 0x8892A0, 0, 0.5f, 1);
    public static final Material DARK = new Material("dark", 0x3A404A, 0, 0.6f, 1);
    public static final Material HAZARD = Material.matte("hazard", 0xE0A820);

    private static final int DRUM_SIDES = 10;

    /** Applied to each piece that is added, about the origin. */
    public final Quaterniond turn = new Quaterniond();

    private final MeshBuilder mesh = new MeshBuilder();

    /** A box by its middle and half its size, then turned. */
    public Girders bar(Material material, double x, double y, double z, double halfX, double halfY, double halfZ) {
        mesh.part("prop", material);
        for (Side side : Side.ALL) {
            Vector3dc[] corners = new Vector3dc[4];
            for (int i = 0; i < 4; i++) {
                Vector3d corner = new Vector3d(side.direction())
                        .setComponent((side.axis() + 1) % 3, i == 1 || i == 2 ? 1 : -1)
                        .setComponent((side.axis() + 2) % 3, side.sign() * (i < 2 ? -1 : 1));
                corners[i] = turn.transform(corner.mul(halfX, halfY, halfZ).add(x, y, z));
            }
            mesh.face(corners);
        }
        return this;
    }

    /** A solid of ten sides about an upright axis, then turned. Its outline is a height and a radius in turn, from below. */
    public Girders drum(Material material, double x, double z, double... outline) {
        mesh.part("prop", material);
        for (int side = 0; side < DRUM_SIDES; side++) {
            for (int at = 0; at + 3 < outline.length; at += 2) {
                mesh.face(
                        rim(x, z, outline[at], outline[at + 1], side),
                        rim(x, z, outline[at], outline[at + 1], side + 1),
                        rim(x, z, outline[at + 2], outline[at + 3], side + 1),
                        rim(x, z, outline[at + 2], outline[at + 3], side));
            }
        }
        int last = outline.length - 2;
        mesh.face(
                IntStream.range(0, DRUM_SIDES)
                        .mapToObj(side -> rim(x, z, outline[last], outline[last + 1], side))
                        .toList(),
                null);
        mesh.face(
                IntStream.range(0, DRUM_SIDES)
                        .mapToObj(side -> rim(x, z, outline[0], outline[1], -side))
                        .toList(),
                null);
        return this;
    }

    public Mesh build() {
        return mesh.build();
    }

    private Vector3d rim(double x, double z, double height, double radius, int side) {
        double angle = 2 * Math.PI * side / DRUM_SIDES;
        return turn.transform(new Vector3d(x + radius * Math.cos(angle), height, z - radius * Math.sin(angle)));
    }
}
