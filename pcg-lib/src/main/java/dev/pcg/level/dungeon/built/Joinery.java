package dev.pcg.level.dungeon.built;

import static dev.pcg.internal.Lists.toReadOnlyList;

import dev.pcg.level.layout.Well;
import dev.pcg.level.relief.Flight;
import dev.pcg.level.relief.Relief;
import dev.pcg.level.relief.ReliefStyle;
import dev.pcg.level.volume.carve.Fixture;
import dev.pcg.mesh.Bounds;
import dev.pcg.mesh.Material;
import dev.pcg.mesh.solid.Skin;
import dev.pcg.mesh.solid.Solid;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.joml.Vector2d;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.joml.Vector3f;

/** Builds flights and railings as closed solids. Each sinks a little into what it touches, so no faces coincide. */
final class Joinery {
    private static final double SINK = 0.02;
    /** Queries take a ramp for so many steps. */
    private static final int STEPS_OF_A_RAMP = 40;

    private static final Skin STAIRS = Skin.of(Material.matte("stairs", 0x8D8A80));
    private static final Skin RAILING = Skin.of(Material.matte("railing", 0x6B5B48));

    private Joinery() {}

    /** The floor above is the top step. */
    static Fixture flight(Flight flight, int section) {
        Bounds bounds = flight.bounds();
        double run = bounds.size().get(flight.up().axis());
        double rise = bounds.size().y();
        int steps = flight.steps() == 0 ? STEPS_OF_A_RAMP : flight.steps();
        // Along and up. It starts at the corner under the head, from which every other can be seen.
        List<Vector2d> profile = new ArrayList<>(List.of(new Vector2d(run + SINK, -SINK)));
        List<Bounds> boxes = new ArrayList<>();
        profile.add(new Vector2d(flight.steps() == 0 ? SINK : run / steps, -SINK));
        for (int step = 1; step < steps; step++) {
            Vector3f nose =
                    new Vector3f().set(point(flight, new Vector2d(run * step / steps, rise * step / steps), false, 0));
            Vector3f back = new Vector3f().set(point(flight, new Vector2d(run * (step + 1) / steps, 0), true, 0));
            boxes.add(new Bounds(new Vector3f(nose).min(back), new Vector3f(nose).max(back)));
            if (flight.steps() > 0) {
                profile.add(new Vector2d(run * step / steps, rise * step / steps));
                profile.add(
                        new Vector2d(step + 1 == steps ? run + SINK : run * (step + 1) / steps, rise * step / steps));
            }
        }
        if (flight.steps() == 0) {
            profile.add(new Vector2d(run + SINK, rise - SINK));
        }
        List<List<Vector3dc>> sides = Stream.of(false, true)
                .map(far -> profile.stream()
                        .map(corner -> point(flight, corner, far, SINK))
                        .collect(toReadOnlyList()))
                .collect(toReadOnlyList());
        return new Fixture(section, bounds, boxes, Solid.loft(sides, (segment, side) -> STAIRS));
    }

    static Fixture railing(Relief relief, Well well) {
        Bounds bounds = relief.railingOf(well);
        double top = bounds.max().y();
        // With wide tiles it is thicker than the slab, and would hang into the room below.
        double slab = (1 - ReliefStyle.ROOM) * relief.style().floorHeight();
        double foot = bounds.min().y() - Math.min(relief.railingThickness(), slab / 2);
        double[] insets = {-SINK, -SINK, relief.railingThickness(), relief.railingThickness()};
        double[] heights = {foot, top, top, foot};
        List<Solid.Face> faces = new ArrayList<>();
        for (int corner = 0; corner < 4; corner++) {
            for (int edge = 0; edge < 4; edge++) {
                int next = (edge + 1) % 4;
                faces.add(new Solid.Face(
                        List.of(
                                corner(bounds, corner, insets[edge], heights[edge]),
                                corner(bounds, corner, insets[next], heights[next]),
                                corner(bounds, corner + 1, insets[next], heights[next]),
                                corner(bounds, corner + 1, insets[edge], heights[edge])),
                        RAILING));
            }
        }
        return new Fixture(well.gallery(), bounds, relief.railingSides(well), new Solid(faces));
    }

    /** A corner of a box, counted clockwise from the north-west. */
    private static Vector3dc corner(Bounds bounds, int corner, double inset, double height) {
        boolean isEast = corner % 4 == 1 || corner % 4 == 2;
        return new Vector3d(
                isEast ? bounds.max().x() - inset : bounds.min().x() + inset,
                height,
                corner % 4 >= 2 ? bounds.max().z() - inset : bounds.min().z() + inset);
    }

    private static Vector3dc point(Flight flight, Vector2d alongAndUp, boolean farSide, double beyond) {
        Bounds bounds = flight.bounds();
        int along = flight.up().axis();
        int across = 2 - along;
        return new Vector3d(0, bounds.min().y() + alongAndUp.y, 0)
                .setComponent(
                        along,
                        flight.up().sign() > 0
                                ? bounds.min().get(along) + alongAndUp.x
                                : bounds.max().get(along) - alongAndUp.x)
                .setComponent(
                        across,
                        farSide
                                ? bounds.max().get(across) + beyond
                                : bounds.min().get(across) - beyond);
    }
}
