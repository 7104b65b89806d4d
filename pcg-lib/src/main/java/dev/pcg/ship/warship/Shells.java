package dev.pcg.ship.warship;

import static dev.pcg.internal.Lists.toReadOnlyList;

import dev.pcg.mesh.Material;
import dev.pcg.mesh.solid.Skin;
import dev.pcg.mesh.solid.Solid;
import java.util.ArrayList;
import java.util.List;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** Gathers closed shapes into one piece of a ship. Those that stand on a surface are sunk a little into it. */
final class Shells {
    /** How deep a shape reaches below its frame. */
    static final double SUNK = 0.014;

    /** One ring of a turned shape, and the material that leads up to it from the last. */
    record Ring(double height, double radius, Material material) {}

    private final List<Solid.Face> faces = new ArrayList<>();

    Shells add(Solid solid) {
        faces.addAll(solid.faces());
        return this;
    }

    /** A box that stands on a frame, by its half sizes across and along. */
    Shells box(Frame frame, double across, double height, double along, Material material) {
        return mound(frame, across, height, along, 0, material, material);
    }

    /** A box whose top is smaller than its foot by a slope on every side. */
    Shells mound(Frame frame, double across, double height, double along, double slope, Material sides, Material top) {
        return add(Solid.loft(
                List.of(
                        rectangle(frame, across, -SUNK, along),
                        rectangle(frame, across - slope, height, along - slope)),
                (segment, side) -> Skin.of(segment == 1 ? top : sides)));
    }

    /** A plate of armour with bevelled edges, which covers a patch but for a gap all round. */
    Shells slab(HullFace patch, double gap, double thickness, Material material) {
        Vector3dc up = patch.frame(0.5, 0.5).up();
        List<List<Vector3dc>> rings = new ArrayList<>();
        for (double height : new double[] {-SUNK - patch.sag(), thickness}) {
            double inset = gap + (height > 0 ? 0.8 * thickness : 0);
            double u = Math.min(0.3, inset / patch.length());
            double v = Math.min(0.3, inset / patch.width(0.5));
            rings.add(patch.part(u, 1 - u, v, 1 - v).corners().stream()
                    .<Vector3dc>map(corner -> new Vector3d(up).mul(height).add(corner))
                    .collect(toReadOnlyList()));
        }
        return add(Solid.loft(rings, (segment, side) -> Skin.of(material)));
    }

    /** A shape turned about a frame's upward axis, with a cap of some material at its far end. */
    Shells turned(Frame frame, int sides, Material cap, Ring... rings) {
        List<List<Vector3dc>> circles = new ArrayList<>();
        for (Ring ring : rings) {
            List<Vector3dc> circle = new ArrayList<>();
            for (int corner = 0; corner < sides; corner++) {
                double angle = 2 * Math.PI * (corner + 0.5) / sides;
                circle.add(frame.point(
                        ring.radius * StrictMath.sin(angle), ring.height, ring.radius * StrictMath.cos(angle)));
            }
            circles.add(circle);
        }
        return add(Solid.loft(
                circles, (segment, side) -> Skin.of(segment + 1 < rings.length ? rings[segment + 1].material : cap)));
    }

    /** A round bar that lies along a frame, centred on it. */
    Shells pipe(Frame frame, double radius, double halfLength, Material material) {
        return turned(
                frame.lying(),
                6,
                material,
                new Ring(-halfLength, radius, material),
                new Ring(halfLength, radius, material));
    }

    Solid solid() {
        return new Solid(List.copyOf(faces));
    }

    /** These and their mirror image, which they must not touch. */
    Solid onBothSides() {
        return new Shells().add(solid()).add(solid().mirrored()).solid();
    }

    private static List<Vector3dc> rectangle(Frame frame, double across, double height, double along) {
        return List.of(
                frame.point(across, height, along),
                frame.point(across, height, -along),
                frame.point(-across, height, -along),
                frame.point(-across, height, along));
    }
}
