package dev.pcg.viewer.walk;

import dev.pcg.level.Walker;
import dev.pcg.mesh.Bounds;
import dev.pcg.mesh.TriangleTree;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.joml.Vector3fc;

/**
 * A walker among triangles, under gravity. Above the height of its step it is a stack of balls, which walls push aside.
 * Below that it is a ring of feelers, and it stands on the highest ground that they find.
 */
final class WalkerBody {
    private static final double GRAVITY = 16;
    /** Of its height. */
    private static final double JUMP = 0.45;
    /** How far from its middle the feelers are, and how far it moves at once, in radii. */
    private static final double FOOT = 0.5;

    private static final double STRIDE = 0.25;
    private static final int FEELERS = 6;
    private static final int PUSHES = 4;
    /** In metres: what rounding may add to a step or take from a gap. */
    private static final double SLACK = 0.005;

    private static final Vector3dc DOWN = new Vector3d(0, -1, 0);

    private final TriangleTree solids;
    private final Walker walker;
    private final double radius;
    private final double leastUpright;
    private final Vector3d feet = new Vector3d();
    private double rise;
    private boolean grounded;

    WalkerBody(TriangleTree solids, Walker walker, Vector3fc start) {
        this.solids = solids;
        this.walker = walker;
        radius = Math.min(walker.radius(), (walker.height() - walker.step()) / 2);
        leastUpright = Math.cos(Math.toRadians(walker.slope())) - SLACK;
        feet.set(start);
    }

    Vector3dc feet() {
        return feet;
    }

    boolean isGrounded() {
        return grounded;
    }

    void jump() {
        if (grounded) {
            rise = Math.sqrt(2 * GRAVITY * JUMP * walker.height());
            grounded = false;
        }
    }

    /** Walks at a velocity along x and z, and slides along walls and the boxes that bar its way. */
    void move(double east, double south, double seconds, List<Bounds> barriers) {
        double speed = Math.hypot(east, south);
        int strides =
                (int) Math.ceil(Math.max(speed, Math.abs(rise) + GRAVITY * seconds) * seconds / (STRIDE * radius));
        for (int stride = 0; stride < strides; stride++) {
            double time = seconds / strides;
            double climb =
                    walker.step() + speed * time * Math.tan(Math.toRadians(Math.min(80, walker.slope()))) + SLACK;
            Vector3d next = new Vector3d(feet).add(east * time, 0, south * time);
            if (pushClear(next, barriers)) {
                feet.set(next);
            }
            settle(climb, time, barriers);
        }
    }

    /** On the ground it follows steps down as well as up. In the air it falls until it meets some. */
    private void settle(double climb, double time, List<Bounds> barriers) {
        rise = grounded ? 0 : rise - GRAVITY * time;
        Vector3d next = new Vector3d(feet).add(0, rise * time, 0);
        OptionalDouble ground = rise > 0 ? OptionalDouble.empty() : groundUnder(climb, grounded ? climb : -rise * time);
        ground.ifPresent(height -> next.y = height);
        grounded = ground.isPresent();
        if (pushClear(next, barriers)) {
            feet.set(next);
        } else {
            // Its head has met a ceiling, or it is wedged.
            grounded |= rise < 0;
            rise = 0;
        }
    }

    private OptionalDouble groundUnder(double above, double below) {
        return IntStream.rangeClosed(0, FEELERS)
                .mapToObj(feeler -> {
                    double out = feeler == FEELERS ? 0 : FOOT * radius;
                    double angle = 2 * Math.PI * feeler / FEELERS;
                    return new Vector3d(feet).add(out * Math.cos(angle), above, out * Math.sin(angle));
                })
                .flatMap(from -> solids.raycast(from, DOWN, above + below).stream())
                .filter(hit -> Math.abs(solids.normal(hit.triangle()).y) >= leastUpright)
                .mapToDouble(hit -> hit.point().y())
                .max();
    }

    /** Moves a place for its feet sideways until it touches nothing; false if that fails, or takes it too far. */
    private boolean pushClear(Vector3d place, List<Bounds> barriers) {
        Vector3d start = new Vector3d(place);
        double lowest = walker.step() + radius;
        double span = walker.height() - radius - lowest;
        int gaps = Math.max(1, (int) Math.ceil(span / radius));
        for (int round = 0; round <= PUSHES && place.distance(start) < radius; round++) {
            boolean touched = false;
            for (int ball = 0; ball <= gaps; ball++) {
                Vector3d centre = new Vector3d(place).add(0, lowest + span * ball / gaps, 0);
                Optional<Vector3dc> touch = nearestTouch(centre, barriers);
                if (touch.isPresent()) {
                    Vector3d away = centre.sub(touch.get());
                    double aside = Math.hypot(away.x, away.z);
                    if (aside < SLACK) {
                        return false;
                    }
                    double push = Math.sqrt(radius * radius - away.y * away.y) / aside - 1;
                    place.add(away.x * push, 0, away.z * push);
                    touched = true;
                }
            }
            if (!touched) {
                return true;
            }
        }
        return false;
    }

    private Optional<Vector3dc> nearestTouch(Vector3dc centre, List<Bounds> barriers) {
        return Stream.concat(
                        solids.nearest(centre, radius - SLACK).map(TriangleTree.Hit::point).stream(),
                        barriers.stream().map(box -> nearestIn(box, centre)))
                .filter(point -> point.distance(centre) <= radius - SLACK)
                .min(Comparator.comparingDouble(centre::distance));
    }

    static Vector3dc nearestIn(Bounds box, Vector3dc point) {
        return new Vector3d(point).max(new Vector3d(box.min())).min(new Vector3d(box.max()));
    }
}
