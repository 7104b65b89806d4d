package dev.pcg.game.engine.collision;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.pcg.game.engine.ecs.Transform;
import dev.pcg.random.Rng;
import java.util.List;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.junit.jupiter.api.Test;

class ProximityTest {
    private final Rng rng = new Rng(9);
    private final Proximity proximity = new Proximity();
    private final Vector3d normal = new Vector3d();

    /** The gap is right if its normal shows it, and no other direction shows a wider one. */
    @Test
    void noDirectionPartsThemBetterThanTheNormal() {
        for (int i = 0; i < 20_000; i++) {
            boolean onLattice = i % 3 == 0;
            Shape a = hull(onLattice);
            Shape b = hull(onLattice);
            Transform aPose = pose(onLattice);
            Transform bPose = pose(onLattice);
            double gap = proximity.gap(a, aPose, b, bPose, normal);
            assertEquals(1, normal.length(), 1e-9, "pair " + i);
            assertEquals(gap, gapAlong(normal, a, aPose, b, bPose), 1e-6, "pair " + i);
            for (int tried = 0; tried < 60; tried++) {
                assertTrue(gapAlong(rng.unitVector(), a, aPose, b, bPose) <= gap + 1e-6, "pair " + i);
            }
        }
    }

    @Test
    void separatingAxesAgreeWithTheGeneralMethod() {
        for (int i = 0; i < 5000; i++) {
            Vector3d aHalf = rng.unitVector().absolute().add(0, 0.1, 0.1);
            Shape b = Shape.box(rng.unitVector().absolute());
            Transform aPose = pose(i % 4 == 0);
            Transform bPose = pose(i % 2 == 0);
            List<Vector3d> corners = IntStream.range(0, 8)
                    .mapToObj(bits -> new Vector3d(aHalf).mul(1 - 2 * (bits & 1), 1 - (bits & 2), 1 - (bits & 4) / 2))
                    .toList();
            double general = proximity.gap(Shape.hull(corners, 0), aPose, b, bPose, normal);
            double byAxes = proximity.gap(Shape.box(aHalf), aPose, b, bPose, normal);
            assertEquals(Math.min(0, general), Math.min(0, byAxes), 1e-6, "pair " + i);
            assertEquals(byAxes, gapAlong(normal, Shape.box(aHalf), aPose, b, bPose), 1e-9);
        }
    }

    @Test
    void aSweepStopsAtTheFirstTouch() {
        int hits = 0;
        for (int i = 0; i < 1500; i++) {
            Shape target = hull(false);
            Shape ball = Shape.sphere(rng.uniform(0.01, 0.5));
            Transform start = new Transform().set(rng.unitVector().mul(5));
            Vector3d move = rng.unitVector().sub(start.position).mul(2);
            Transform pose = pose(false);
            double share = proximity.sweep(ball, start, move, target, pose, normal);
            DoubleUnaryOperator gapAt = at -> proximity.gap(
                    ball, new Transform().set(start.position.fma(at, move, new Vector3d())), target, pose, normal);
            for (double at = 0; at < Math.min(1, share); at += 0.02) {
                assertTrue(gapAt.applyAsDouble(at) > 0);
            }
            if (share != Sweep.MISS) {
                hits++;
                assertEquals(0, gapAt.applyAsDouble(share), 1e-5);
            }
        }
        assertTrue(hits > 100);
    }

    private static double gapAlong(Vector3dc way, Shape a, Transform aPose, Shape b, Transform bPose) {
        return a.support(aPose, way.negate(new Vector3d())).dot(way)
                - b.support(bPose, new Vector3d(way)).dot(way)
                - a.radius()
                - b.radius();
    }

    /** A point, a line, a flat shape or a solid one, with repeated points on the lattice. */
    private Shape hull(boolean onLattice) {
        Vector3d extent = new Vector3d(1.4, rng.chance(0.2) ? 0 : 1.4, rng.chance(0.2) ? 0 : 1.4);
        List<Vector3d> points = Stream.generate(() -> rng.unitVector().mul(extent))
                .limit(rng.between(1, 30))
                .map(point -> onLattice ? point.round() : point)
                .toList();
        return Shape.hull(points, rng.chance(0.5) ? 0 : 0.2);
    }

    private Transform pose(boolean onLattice) {
        Transform pose = new Transform().set(rng.unitVector().mul(rng.uniform(0, 1.5)));
        pose.turn(
                onLattice ? new Vector3d(0, 1, 0) : rng.unitVector(),
                onLattice ? rng.below(4) * Math.PI / 2 : rng.uniform(0, 6));
        if (onLattice) {
            pose.position.round();
        }
        return pose;
    }
}
