package dev.pcg.crystal;

import dev.pcg.mesh.Material;
import dev.pcg.mesh.Placement;
import dev.pcg.mesh.Vectors;
import dev.pcg.mesh.solid.Skin;
import dev.pcg.mesh.solid.Solid;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.joml.Vector3f;

/**
 * One crystal: a shaft with a point, growing from the plane y = 0.
 *
 * @param axis a unit vector
 * @param outline the corners of its cross-section, in the plane y = 0 before it is tilted
 * @param shaft its length up to the shoulder
 * @param point the length from the shoulder to the tip
 * @param taper the width at the shoulder as a share of that at the foot
 */
record Prism(Vector3dc foot, Vector3dc axis, List<Vector3dc> outline, double shaft, double point, double taper) {
    Vector3d tip() {
        return new Vector3d(axis).mul(shaft + rise() + point).add(foot);
    }

    /** The foot is cut off level, so that a tilted crystal does not dig into what it stands on. */
    Solid solid(IntFunction<Material> sides) {
        Placement tilt = Placement.standing(new Vector3f(), new Vector3f().set(axis), 1);
        Vector3d middle = new Vector3d(axis).mul(shaft + rise()).add(foot);
        List<Vector3dc> base = new ArrayList<>();
        List<Vector3dc> shoulder = new ArrayList<>();
        for (Vector3dc corner : outline) {
            Vector3d out = tilt.direction(corner);
            Vector3d top = new Vector3d(out).mul(taper).add(middle);
            Vector3d bottom = out.add(foot);
            shoulder.add(top);
            base.add(Vectors.between(bottom, top, (foot.y() - bottom.y) / (top.y - bottom.y)));
        }
        return Solid.loft(
                List.of(base, shoulder, List.of(tip())), (segment, side) -> Skin.of(sides.apply(side + segment + 1)));
    }

    /** The extra length that keeps the low side of a tilted shoulder above the ground. */
    private double rise() {
        double radius = outline.stream()
                .mapToDouble(corner -> Vectors.length(corner.x(), 0, corner.z()))
                .max()
                .orElseThrow();
        return radius * Vectors.length(axis.x(), 0, axis.z()) / axis.y();
    }
}
