package dev.pcg.crystal;

import static dev.pcg.internal.Lists.toReadOnlyList;

import dev.pcg.Recipe;
import dev.pcg.internal.Numbers;
import dev.pcg.mesh.Material;
import dev.pcg.mesh.solid.Skin;
import dev.pcg.mesh.solid.Solid;
import dev.pcg.random.Rng;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** Arranges the prisms of a cluster, about one unit tall. */
final class ClusterGrowth {
    private static final double GOLDEN_ANGLE = Math.PI * (3 - Math.sqrt(5));
    /** Each foot is a little lower than the last, so that no two lie in one plane. */
    private static final double DEEPEST_FOOT = 0.01;

    private final Recipe<Crystal> recipe;
    private final Rng rng;
    private final int count;
    private final int sides;
    private final double firstAngle;

    ClusterGrowth(Recipe<Crystal> recipe, Rng rng) {
        this.recipe = recipe;
        this.rng = rng;
        count = recipe.get(Crystals.PIECES).draw(rng);
        sides = recipe.get(Crystals.SIDES).draw(rng);
        firstAngle = rng.uniform(0, 2 * Math.PI);
    }

    List<Prism> grow() {
        return IntStream.range(0, count).mapToObj(this::piece).collect(toReadOnlyList());
    }

    /** The mound of rock under the pieces, out to a radius. */
    Solid bed(double radius, double height, Material rock) {
        List<List<Vector3dc>> rings = new ArrayList<>();
        for (int ring = 0; ring < 3; ring++) {
            List<Vector3dc> corners = new ArrayList<>();
            for (int i = 0; i < 9; i++) {
                double y = ring == 0 ? -DEEPEST_FOOT : height * (0.15 + 0.35 * ring) * rng.uniform(0.8, 1.2);
                corners.add(around(
                                2 * Math.PI * (i + rng.uniform(-0.15, 0.15)) / 9,
                                radius * (1 - 0.11 * ring * ring) * rng.uniform(0.94, 1.06))
                        .add(0, y, 0));
            }
            rings.add(corners);
        }
        rings.add(List.of(new Vector3d(0, 1.1 * height, 0)));
        return Solid.loft(rings, (segment, side) -> Skin.of(rock));
    }

    private Prism piece(int index) {
        // 0 for the first piece, in the middle, and nearly 1 for the outermost.
        double out = Math.sqrt((double) index / count);
        return switch (recipe.get(Crystals.HABIT)) {
            case CLUSTER ->
                prism(
                        index,
                        0.24 * out,
                        out * rng.uniform(0.75, 1),
                        index == 0 ? 1 : (1 - 0.62 * out) * rng.uniform(0.7, 1.15),
                        rng.uniform(0.12, 0.17));
            case DRUSE ->
                prism(
                        index,
                        0.8 * out,
                        (0.25 + 0.75 * out) * rng.uniform(0.45, 1),
                        (0.62 - 0.3 * out) * rng.uniform(0.7, 1.3),
                        rng.uniform(0.18, 0.26));
            case SPIRE ->
                prism(
                        index,
                        0.12 * out,
                        out * rng.uniform(0.6, 1),
                        index == 0 ? 1 : (0.62 - 0.48 * out) * rng.uniform(0.7, 1.2),
                        index == 0 ? 0.075 : rng.uniform(0.09, 0.13));
            case BLOCKS ->
                prism(
                        index,
                        0.26 * out,
                        index == 0 ? 0 : rng.uniform(0.5, 1),
                        rng.uniform(0.45, 1),
                        rng.uniform(0.1, 0.22));
        };
    }

    /** The lean is a share of the greatest tilt, and the girth a share of the length. */
    private Prism prism(int index, double distance, double lean, double length, double girth) {
        double bearing = firstAngle + index * GOLDEN_ANGLE + rng.uniform(-0.25, 0.25);
        double tilt = Numbers.radians(recipe.get(Crystals.TILT)) * Math.max(lean, rng.uniform(0, 0.15));
        Vector3d axis =
                around(bearing + rng.uniform(-0.3, 0.3), StrictMath.sin(tilt)).add(0, StrictMath.cos(tilt), 0);
        double radius = length * girth * recipe.get(Crystals.THICKNESS);
        boolean regular = recipe.get(Crystals.HABIT) == Habit.BLOCKS;
        double squash = regular ? rng.uniform(0.6, 1.4) : rng.uniform(0.8, 1.1);
        List<Vector3dc> outline = new ArrayList<>();
        double turn = regular ? 0 : rng.nextDouble();
        for (int corner = 0; corner < sides; corner++) {
            outline.add(around(
                            2 * Math.PI * (corner + 0.5 + turn + (regular ? 0 : rng.uniform(-0.16, 0.16))) / sides,
                            radius)
                    .mul(1, 1, squash));
        }
        double point = Math.min(0.5 * length, radius * rng.uniform(1.2, 2));
        Vector3d foot = around(bearing, distance).sub(0, DEEPEST_FOOT * index / count, 0);
        return new Prism(foot, axis, outline, length - point, point, recipe.get(Crystals.TAPER));
    }

    private static Vector3d around(double angle, double distance) {
        return new Vector3d(distance * StrictMath.cos(angle), 0, distance * StrictMath.sin(angle));
    }
}
