package dev.pcg.level.kit;

import dev.pcg.Seed;
import dev.pcg.io.GlbWriter;
import dev.pcg.mesh.Colours;
import dev.pcg.mesh.Material;
import dev.pcg.mesh.MeshBuilder;
import dev.pcg.random.Rng;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** Makes one piece of the sample kit, from flat-shaded solids with vertex colours. */
final class Carver {
    static final Material PAINT = Material.matte("paint", 0xFFFFFF);

    private static final double BEVEL = 0.04;
    private static final double MOTTLE = 0.1;

    private final MeshBuilder mesh = new MeshBuilder();
    private final String name;
    private final Rng rng;

    Carver(String name) {
        this.name = name;
        rng = Seed.of(name).rng();
        mesh.part(name, PAINT);
    }

    /** What follows gives off light. */
    Carver glowing(int colour) {
        mesh.part(name, Material.glowing("glow_" + Colours.hex(colour).substring(1), colour));
        return this;
    }

    Carver box(int colour, double x0, double x1, double y0, double y1, double z0, double z1) {
        return loft(colour, true, List.of(level(x0, x1, y0, z0, z1), level(x0, x1, y1, z0, z1)));
    }

    /** A bevelled stone that stands out from a wall at z = 0. */
    Carver brick(int colour, double x0, double x1, double y0, double y1) {
        double out = rng.uniform(0.04, 0.08);
        return loft(
                mottled(colour),
                false,
                List.of(upright(x0, x1, y0, y1, 0), upright(x0 + BEVEL, x1 - BEVEL, y0 + BEVEL, y1 - BEVEL, out)));
    }

    /** A bevelled stone whose top is at y = 0. */
    Carver flagstone(int colour, double x0, double x1, double z0, double z1) {
        return loft(
                mottled(colour),
                false,
                List.of(level(x0, x1, -0.03, z0, z1), level(x0 + BEVEL, x1 - BEVEL, 0, z0 + BEVEL, z1 - BEVEL)));
    }

    /** A solid about a vertical axis through (0, z). The profile has a height and a radius for each ring. */
    Carver turned(int colour, int sides, double z, double... profile) {
        List<List<Vector3dc>> rings = new ArrayList<>();
        for (int at = 0; at < profile.length; at += 2) {
            List<Vector3dc> ring = new ArrayList<>();
            double radius = profile[at + 1] / StrictMath.cos(Math.PI / sides);
            for (int side = 0; side < sides; side++) {
                double angle = 2 * Math.PI * (side + 0.5) / sides;
                ring.add(new Vector3d(radius * StrictMath.sin(angle), profile[at], z + radius * StrictMath.cos(angle)));
            }
            rings.add(ring);
        }
        return loft(colour, true, rings);
    }

    /** A convex outline of x and y, counter-clockwise, drawn out from one z to another. */
    Carver extruded(int colour, double z0, double z1, double... outline) {
        return loft(
                colour,
                true,
                Stream.of(z0, z1)
                        .map(z -> IntStream.range(0, outline.length / 2)
                                .<Vector3dc>mapToObj(i -> new Vector3d(outline[2 * i], outline[2 * i + 1], z))
                                .toList())
                        .toList());
    }

    /** A moulding along a wall, by its height and how far it stands out at its bottom and at its top. */
    Carver moulding(int colour, double y0, double out0, double y1, double out1) {
        return loft(colour, true, List.of(level(-1, 1, y0, 0, out0), level(-1, 1, y1, 0, out1)));
    }

    int mottled(int colour) {
        return Colours.shade(colour, rng.uniform(1 - 2 * MOTTLE, 1 + MOTTLE / 2));
    }

    String file() {
        return name + ".glb";
    }

    byte[] glb() throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        GlbWriter.write(mesh.build(), List.of(), null, bytes);
        return bytes.toByteArray();
    }

    /** Each ring is counter-clockwise, seen from the last one's side. */
    private Carver loft(int colour, boolean hasBase, List<List<Vector3dc>> rings) {
        for (int ring = 1; ring < rings.size(); ring++) {
            List<Vector3dc> low = rings.get(ring - 1);
            List<Vector3dc> high = rings.get(ring);
            for (int i = 0; i < low.size(); i++) {
                int next = (i + 1) % low.size();
                mesh.face(List.of(low.get(i), low.get(next), high.get(next), high.get(i)), corner -> colour);
            }
        }
        mesh.face(rings.get(rings.size() - 1), corner -> colour);
        if (hasBase) {
            List<Vector3dc> base = new ArrayList<>(rings.get(0));
            Collections.reverse(base);
            mesh.face(base, corner -> colour);
        }
        return this;
    }

    private static List<Vector3dc> level(double x0, double x1, double y, double z0, double z1) {
        return List.of(
                new Vector3d(x0, y, z1), new Vector3d(x1, y, z1), new Vector3d(x1, y, z0), new Vector3d(x0, y, z0));
    }

    private static List<Vector3dc> upright(double x0, double x1, double y0, double y1, double z) {
        return List.of(
                new Vector3d(x0, y0, z), new Vector3d(x1, y0, z), new Vector3d(x1, y1, z), new Vector3d(x0, y1, z));
    }
}
