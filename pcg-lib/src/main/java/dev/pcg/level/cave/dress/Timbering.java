package dev.pcg.level.cave.dress;

import dev.pcg.data.Names;
import dev.pcg.level.Key;
import dev.pcg.level.cave.dig.CaveTunnel;
import dev.pcg.level.cave.dig.ChamberSite;
import dev.pcg.level.cave.rock.ChamberForm;
import dev.pcg.level.prop.Pose;
import dev.pcg.level.prop.Solids;
import dev.pcg.mesh.Material;
import dev.pcg.mesh.Vectors;
import java.util.List;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;

/** What people have built in a cave: door frames, pit props and rails in tunnels, and the posts and beams of halls. */
final class Timbering {
    private static final int FRAME_SIDES = 8;
    private static final double FRAME_WIDTH = 0.8;
    private static final double FRAME_DEPTH = 1.1;
    private static final double POST = 0.36;
    private static final double STEEPEST_SUPPORTED = 0.4;
    private static final double STEEPEST_RAILS = 0.25;
    private static final double HALF_GAUGE = 0.42;
    private static final double SLEEPER_SPACING = 1.15;
    private static final double BAY = 3.6;

    /** The cosine of the widest angle at which a tunnel still fits its frame. */
    private static final double SQUARE_ON = 0.88;

    private final Stage stage;
    private final Solids solids;

    Timbering(Stage stage, Solids solids) {
        this.stage = stage;
        this.solids = solids;
    }

    /** An eight-sided frame. That of a lock has lamps of its key's colour. */
    void frameDoor(CaveTunnel tunnel, @Nullable Key key) {
        Pose pose = Pose.upright(tunnel.door(), tunnel.doorWay(), 1);
        double radius = stage.style().collar() + 0.1;
        for (int side = 0; side < FRAME_SIDES; side++) {
            double angle = 2 * Math.PI * side / FRAME_SIDES;
            Vector3d outward =
                    pose.point(StrictMath.cos(angle), StrictMath.sin(angle), 0).sub(pose.origin());
            Pose piece = Pose.of(pose.origin(), outward, pose.z(), 1).moved(0, radius, 0);
            // Neighbours differ in depth, so that their faces do not lie in one plane.
            double depth = FRAME_DEPTH / 2 + 0.07 * (side % 2);
            double half = 0.46 * radius;
            solids.at(piece).slot("trim").box(-half, -FRAME_WIDTH / 2, -depth, half, FRAME_WIDTH, depth);
            if (key != null && side % 2 == 1) {
                solids.batch()
                        .material(Material.glowing(
                                        "lock_" + Names.of(key.colour()),
                                        key.colour().rgb())
                                .withGlow(1.5f));
                for (int face = -1; face <= 1; face += 2) {
                    double z = face * depth;
                    solids.box(
                            -0.6 * half,
                            -FRAME_WIDTH / 2 - 0.04,
                            z - 0.06,
                            0.6 * half,
                            -FRAME_WIDTH / 2 + 0.2,
                            z + 0.06);
                }
            }
        }
    }

    /** Two posts that lean in, and a cap across them, about every so many metres. */
    void support(CaveTunnel tunnel, double spacing) {
        List<Vector3dc> points = tunnel.points();
        double since = spacing;
        for (int i = 1; i < points.size() - 1; i++) {
            Vector3d way = new Vector3d(points.get(i + 1)).sub(points.get(i - 1));
            since += Vectors.distance(points.get(i - 1), points.get(i));
            if (since >= spacing
                    && slopeOf(way) < STEEPEST_SUPPORTED
                    && !(tunnel.hasDoor() && i == CaveTunnel.DOOR_STEP)) {
                since = addSet(Pose.upright(points.get(i), way, 1)) ? 0 : since;
            }
        }
    }

    private boolean addSet(Pose pose) {
        double roof = gap(pose, 0, 1);
        double top = Math.max(
                stage.style().clearance() + POST,
                Math.min(roof - POST / 3, 0.82 * Math.min(gap(pose, -0.6, 1), gap(pose, 0.6, 1))));
        Vector3d[] feet = new Vector3d[2];
        Vector3d[] heads = new Vector3d[2];
        for (int i = 0; i < 2; i++) {
            int side = 2 * i - 1;
            double out = Math.min(gap(pose, side, 0), gap(pose, side, -0.45)) - POST;
            feet[i] = pose.point(side * out, -stage.style().drop() - 1.2, 0);
            heads[i] = pose.point(side * 0.78 * out, top, 0);
        }
        Vector3d left = pose.point(-gap(pose.moved(0, top, 0), -1, 0) - 0.2, top, 0);
        Vector3d right = pose.point(gap(pose.moved(0, top, 0), 1, 0) + 0.2, top, 0);
        if (!stage.isClear(feet[0], heads[0], 0.75 * POST)
                || !stage.isClear(feet[1], heads[1], 0.75 * POST)
                || !stage.isClear(left, right, 0.85 * POST)) {
            return false;
        }
        solids.at(Pose.WORLD)
                .slot("frame")
                .beam(feet[0], heads[0], POST, POST, 0)
                .beam(feet[1], heads[1], POST, POST, 0);
        solids.beam(left, right, 1.2 * POST, 1.1 * POST, 0);
        return true;
    }

    /** How far the rock is in a direction across the tunnel. */
    private double gap(Pose pose, double right, double up) {
        double reach = stage.style().reach();
        return stage.cast(pose.origin(), pose.point(right, up, 0).sub(pose.origin()), reach)
                .map(hit -> Vectors.distance(hit, pose.origin()))
                .orElse(stage.style().tunnelRadius());
    }

    /** A track along the floor of a tunnel that is gentle from end to end. It is low enough to step over. */
    void layRails(CaveTunnel tunnel) {
        List<Vector3dc> points = tunnel.points().subList(1, tunnel.points().size() - 1);
        Vector3dc[] bed = new Vector3dc[points.size()];
        for (int i = 0; i < bed.length; i++) {
            if (i > 0 && slopeOf(new Vector3d(points.get(i)).sub(points.get(i - 1))) > STEEPEST_RAILS) {
                return;
            }
            bed[i] = new Vector3d(points.get(i)).sub(0, stage.style().drop(), 0);
        }
        for (int side = -1; side <= 1; side += 2) {
            Vector3dc[][] rings = new Vector3dc[bed.length][];
            for (int i = 0; i < bed.length; i++) {
                Vector3d way = new Vector3d(bed[Math.min(bed.length - 1, i + 1)]).sub(bed[Math.max(0, i - 1)]);
                Pose at = Pose.upright(bed[i], way, 1).moved(side * HALF_GAUGE, 0, 0);
                rings[i] = new Vector3dc[] {
                    at.point(-0.04, 0, 0), at.point(0.04, 0, 0), at.point(0.04, 0.2, 0), at.point(-0.04, 0.2, 0)
                };
            }
            solids.at(Pose.WORLD).slot("metal").loft(true, rings);
        }
        for (int i = 1; i < bed.length; i++) {
            Vector3d way = new Vector3d(bed[i]).sub(bed[i - 1]);
            int count = (int) Math.rint(Vectors.distance(bed[i], bed[i - 1]) / SLEEPER_SPACING);
            for (int sleeper = 0; sleeper < count; sleeper++) {
                Pose at = Pose.upright(Vectors.between(bed[i - 1], bed[i], (sleeper + 0.5) / count), way, 1);
                solids.at(Pose.WORLD)
                        .slot("frame")
                        .beam(at.point(-0.68, -0.03, 0), at.point(0.68, -0.03, 0), 0.24, 0.26, 0);
            }
        }
    }

    /** Posts along the walls of a built room, with braced beams across it and a rail round it. */
    void frameHall(ChamberForm hall) {
        ChamberSite site = hall.site();
        double length = hall.hallLength();
        double width = hall.hallWidth();
        double top = site.body().height() - 0.25;
        int bays = (int) Math.rint(2 * length / BAY);
        for (int bay = 0; bay <= bays; bay++) {
            double ahead = (length - 0.2) * (2.0 * bay / bays - 1);
            addBeam(site.point(ahead, top, -width - 0.2), site.point(ahead, top, width + 0.2), 0.56);
            for (int side = -1; side <= 1; side += 2) {
                double wall = side * (width - 0.15);
                if (addBeam(site.point(ahead, -0.2, wall), site.point(ahead, top, wall), 0.5)) {
                    addBeam(site.point(ahead, top - 1.5, wall), site.point(ahead, top, wall - side * 1.5), 0.3);
                }
            }
        }
        for (int side = -1; side <= 1; side += 2) {
            double aside = side * (width - 0.6);
            if (stage.isClear(site.point(-length, top - 0.5, aside), site.point(length, top - 0.5, aside), 0.2)) {
                solids.at(Pose.WORLD)
                        .slot("pipe")
                        .smooth()
                        .tube(
                                6,
                                0.14,
                                site.point(-length - 0.2, top - 0.5, aside),
                                site.point(length + 0.2, top - 0.5, aside));
            }
        }
    }

    /** Two posts and a lintel where a tunnel breaks into a built room. */
    void frameMouth(ChamberForm hall, Vector3dc mouth, Vector3dc arrival) {
        Vector3dc point = mouth;
        for (double share = 0; share < 1 && hall.withinHall(point.x(), point.y(), point.z()) < 0; share += 0.01) {
            point = Vectors.between(mouth, arrival, share);
        }
        Vector3d inward = hall.inward(point);
        if (Vectors.dot(inward, Vectors.unit(new Vector3d(arrival).sub(mouth))) < SQUARE_ON) {
            return;
        }
        Pose pose = Pose.upright(new Vector3d(point).setComponent(1, hall.site().floor()), inward, 1);
        double half = stage.style().tunnelRadius() + 0.1;
        double top = Math.min(hall.site().body().height() - 0.6, stage.style().drop() + half);
        addBeam(pose.point(-half - 0.7, top, 0), pose.point(half + 0.7, top, 0), 0.9);
        addBeam(pose.point(-half, -0.2, 0), pose.point(-half, top, 0), 0.8);
        addBeam(pose.point(half, -0.2, 0), pose.point(half, top, 0), 0.8);
    }

    private boolean addBeam(Vector3dc from, Vector3dc to, double thickness) {
        boolean isClear = stage.isClear(from, to, 0.72 * thickness);
        if (isClear) {
            solids.at(Pose.WORLD).slot("frame").beam(from, to, thickness, thickness, 0.1 * thickness);
        }
        return isClear;
    }

    private static double slopeOf(Vector3dc way) {
        return Math.abs(way.y()) / Vectors.length(way.x(), 0, way.z());
    }
}
