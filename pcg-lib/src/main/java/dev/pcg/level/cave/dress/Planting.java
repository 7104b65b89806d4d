package dev.pcg.level.cave.dress;

import dev.pcg.level.cave.chamber.ChamberKind;
import dev.pcg.level.cave.rock.ChamberForm;
import dev.pcg.level.prop.Pose;
import dev.pcg.level.theme.Prop;
import dev.pcg.level.theme.RockFace;
import dev.pcg.mesh.Vectors;
import dev.pcg.mesh.solid.Segment;
import dev.pcg.random.Rng;
import java.util.Optional;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** A prop in its place on the rock. */
record Planting(Prop prop, Pose pose, Stage.Spot spot) {
    private static final Vector3dc UP = new Vector3d(0, 1, 0);

    // The sines of the slopes that part floors, walls and ceilings.
    private static final double FLOOR = 0.75;
    private static final double WALL = 0.4;
    private static final double CEILING = -0.55;

    /** On a slope a prop sinks by this share of its width, so that its low side does not hang in the air. */
    private static final double SINKING = 0.45;

    /** How far behind a wall the middle of what holds a prop to it lies. */
    private static final double BRACKET = 0.2;

    /** How near to a built room's wall its stores stand. */
    private static final double BY_THE_WALL = 1.5;

    /** Empty if the spot is of another sort, or the prop would be in the way there. */
    static Optional<Planting> at(Stage.Spot spot, Prop prop, RockFace face, double scale, Stage stage, Rng rng) {
        Vector3dc normal = spot.normal();
        if (!suits(face, spot, prop, stage) || spot.point().y() < stage.pool() - 0.3 * scale * prop.height()) {
            return Optional.empty();
        }
        double half = scale * Math.max(prop.width(), prop.depth()) / 2;
        Pose pose;
        if (prop.mount() == Prop.Mount.WALL) {
            pose = Pose.upright(spot.point(), new Vector3d(normal.x(), 0, normal.z()), scale);
        } else if (face == RockFace.HALL) {
            pose = Pose.upright(spot.point(), stage.chamber().orElseThrow().inward(spot.point()), scale);
        } else {
            boolean leans =
                    prop.mount() == Prop.Mount.FLOOR && (face != RockFace.FLOOR || prop.height() < prop.width());
            double tilt = leans ? 0.1 : Vectors.length(normal.x(), 0, normal.z());
            Vector3d origin = new Vector3d(normal).mul(-SINKING * half * tilt).add(spot.point());
            pose = Pose.of(origin, leans ? normal : UP, rng.unitVector(), scale);
        }
        Planting planting = new Planting(prop, pose, spot);
        return planting.fits(stage) ? Optional.of(planting) : Optional.empty();
    }

    private static boolean suits(RockFace face, Stage.Spot spot, Prop prop, Stage stage) {
        double up = spot.normal().y();
        Vector3dc point = spot.point();
        Optional<ChamberForm> hall = stage.chamber().filter(form -> stage.is(ChamberKind.HALL));
        boolean isBuilt = hall.filter(form -> Math.abs(form.withinHall(point.x(), point.y(), point.z())) < 0.3)
                .isPresent();
        return switch (face) {
            case FLOOR -> up > FLOOR && !isBuilt;
            case WALL -> Math.abs(up) < WALL && (!isBuilt || prop.mount() == Prop.Mount.WALL);
            case CEILING -> up < CEILING && !isBuilt;
            case HALL -> {
                double gap = hall.map(form -> form.withinHall(point.x(), point.y() + BY_THE_WALL, point.z()))
                        .orElse(0.0);
                yield up > 0.99 && isBuilt && gap < BY_THE_WALL - 0.1 && gap > prop.depth() / 2;
            }
        };
    }

    boolean fits(Stage stage) {
        Segment axis = axis();
        // At the lip of a ledge, the bracket behind a wall's prop comes out into the open again.
        return stage.admits(axis.from(), axis.to(), radius())
                && (prop.mount() != Prop.Mount.WALL
                        || stage.isClear(
                                pose.point(0, -prop.height() / 2, -BRACKET),
                                pose.point(0, prop.height() / 2, -BRACKET),
                                radius()));
    }

    /** Keeps later props out of it. */
    void claim(Stage stage) {
        Segment axis = axis();
        stage.keep(axis.from(), axis.to(), radius());
    }

    /** With its {@link #radius}, this holds all of it. */
    private Segment axis() {
        return switch (prop.mount()) {
            case FLOOR -> new Segment(pose.origin(), pose.point(0, prop.height(), 0));
            case CEILING -> new Segment(pose.origin(), pose.point(0, -prop.height(), 0));
            case WALL ->
                new Segment(
                        pose.point(0, -prop.height() / 2, prop.depth() / 2),
                        pose.point(0, prop.height() / 2, prop.depth() / 2));
        };
    }

    private double radius() {
        return pose.scale() * Vectors.length(prop.width(), 0, prop.depth()) / 2;
    }
}
