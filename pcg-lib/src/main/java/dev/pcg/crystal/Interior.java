package dev.pcg.crystal;

import dev.pcg.Seed;
import dev.pcg.mesh.Attribute;
import dev.pcg.mesh.Colours;
import dev.pcg.mesh.Mesh;
import dev.pcg.mesh.Texture;
import dev.pcg.mesh.Vectors;
import dev.pcg.noise.CellularNoise;
import dev.pcg.noise.TileableNoise;
import java.util.List;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** The light within a clear crystal: it wells up from the foot, and catches on flaws and on the bands of its growth. */
final class Interior {
    private static final int SIDE = 128;
    /** Flaws across the texture, and down it. */
    private static final int FLAWS_ACROSS = 9;

    private static final int FLAWS_DOWN = 5;
    private static final double FLAW_WIDTH = 0.09;
    /** The texture repeats, so its top and bottom rows are left unused, lest they blend. */
    private static final double MARGIN = 0.02;
    /** How far apart two pieces lie across the texture, so that they differ. */
    private static final double STAGGER = 0.382;

    /** The line that a piece grew along. */
    record Axis(Vector3dc foot, Vector3dc tip) {}

    private Interior() {}

    /** An emission map, which has the foot at its bottom. */
    static Texture light(Seed seed, int colour, double glow) {
        return new Texture("inner_light", SIDE, SIDE, Texture.Wrap.REPEAT, () -> paint(seed, colour, glow));
    }

    /** Lays that map up the sides of the first pieces of a mesh, one for each axis. */
    static Mesh mapped(Mesh mesh, List<Axis> axes) {
        float[] positions = mesh.vertexArray(Attribute.POSITION);
        float[] normals = mesh.vertexArray(Attribute.NORMAL);
        float[] uvs = mesh.vertexArray(Attribute.UV);
        List<List<Mesh.Part>> pieces = mesh.pieces();
        for (int piece = 0; piece < axes.size(); piece++) {
            Axis axis = axes.get(piece);
            double length = Vectors.distance(axis.foot, axis.tip);
            Vector3d up = Vectors.unit(new Vector3d(axis.tip).sub(axis.foot));
            for (Mesh.Part part : pieces.get(piece)) {
                for (int at = part.firstVertex(); at < part.firstVertex() + part.vertexCount(); at++) {
                    Vector3d point = vector(positions, at).sub(axis.foot).mul(1 / length);
                    Vector3d normal = vector(normals, at);
                    double height = Math.max(0, Math.min(1, Vectors.dot(point, up)));
                    uvs[2 * at] = (float)
                            (Vectors.dot(point, Vectors.cross(up, normal)) + STAGGER * (piece % SIDE) + normal.x);
                    uvs[2 * at + 1] = (float) (1 - MARGIN - (1 - 2 * MARGIN) * height);
                }
            }
        }
        int[] colours = mesh.colours().isEmpty() ? null : new int[mesh.vertexCount()];
        mesh.colours().ifPresent(tints -> tints.get(colours));
        return new Mesh(positions, normals, uvs, colours, mesh.indexArray(), mesh.vertexCount(), mesh.parts());
    }

    private static Vector3d vector(float[] numbers, int vertex) {
        return new Vector3d(numbers[3 * vertex], numbers[3 * vertex + 1], numbers[3 * vertex + 2]);
    }

    private static int[] paint(Seed seed, int colour, double glow) {
        float[] clouds = TileableNoise.fbm(seed.child("clouds"), 4, 3, 4).image(SIDE, SIDE);
        float[] bands = TileableNoise.fbm(seed.child("bands"), 1, 12, 2).image(SIDE, SIDE);
        CellularNoise flaws = CellularNoise.of(seed.child("flaws")).tiled(FLAWS_ACROSS, FLAWS_DOWN);
        int[] pixels = new int[SIDE * SIDE];
        for (int at = 0; at < pixels.length; at++) {
            double u = (at % SIDE + 0.5) / SIDE;
            double depth = (Math.floorDiv(at, SIDE) + 0.5) / SIDE;
            CellularNoise.Cell cell = flaws.at(FLAWS_ACROSS * u, FLAWS_DOWN * depth);
            double flaw =
                    Math.max(0, 1 - (cell.second() - cell.nearest()) / FLAW_WIDTH) * Math.max(0, 0.35 + clouds[at]);
            // Each fracture plane catches the light at an angle of its own.
            double plane = 0.8 + 0.4 * (cell.id() & 0xFF) / 255;
            double light = (0.2 + 1.05 * depth * depth) * plane * (1 + 0.35 * clouds[at] + 0.2 * bands[at])
                    + 0.9 * flaw * depth;
            pixels[at] = 0xFF000000 | Colours.shade(colour, Math.min(1.5, 2 * glow * light));
        }
        return pixels;
    }
}
