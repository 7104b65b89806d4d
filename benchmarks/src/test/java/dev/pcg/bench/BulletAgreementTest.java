package dev.pcg.bench;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.jme3.bullet.PhysicsSpace;
import com.jme3.bullet.collision.PhysicsRayTestResult;
import com.jme3.bullet.collision.PhysicsSweepTestResult;
import com.jme3.bullet.collision.shapes.ConvexShape;
import com.jme3.bullet.collision.shapes.HullCollisionShape;
import com.jme3.bullet.collision.shapes.SphereCollisionShape;
import com.jme3.bullet.objects.PhysicsRigidBody;
import com.jme3.math.Quaternion;
import dev.pcg.game.engine.collision.Proximity;
import dev.pcg.game.engine.collision.Shape;
import dev.pcg.game.engine.collision.Walls;
import dev.pcg.game.engine.ecs.Transform;
import dev.pcg.level.Level;
import dev.pcg.level.SpawnKind;
import dev.pcg.level.tunnel.Tunnels;
import dev.pcg.mesh.TriangleTree;
import dev.pcg.random.Rng;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** The game's collision beside Bullet's, which works in single precision and so sets the tolerances. */
@EnabledOnOs(value = OS.LINUX, disabledReason = "Bullet's native code is here for Linux only")
class BulletAgreementTest {
    private static final float MARGIN = 1e-3f;
    private static final double TOLERANCE = 0.01;

    private enum Kind {
        SPHERE,
        BOX,
        THIN_BOX,
        HULL,
        FLAT,
        NEEDLE,
        REPEATED
    }

    private record Solid(Shape ours, Transform pose, List<Vector3d> points, PhysicsRigidBody theirs) {}

    private final Rng rng = new Rng(5);
    private final PhysicsSpace space = Bullet.emptySpace();
    private final Vector3d normal = new Vector3d();

    @ParameterizedTest
    @EnumSource(Kind.class)
    void findsTheSameOverlapsAndDepths(Kind kind) {
        Proximity proximity = new Proximity();
        int overlapping = 0;
        int disputed = 0;
        for (int i = 0; i < 1400; i++) {
            Solid a = solid(kind, i % 5 == 0);
            Solid b = solid(Kind.values()[i % Kind.values().length], i % 5 == 0);
            double ours = proximity.gap(a.ours, a.pose, b.ours, b.pose, normal);
            double[] theirs = {Double.POSITIVE_INFINITY};
            space.pairTest(a.theirs, b.theirs, contact -> theirs[0] = Math.min(theirs[0], contact.getDistance1()));
            overlapping += ours < 0 ? 1 : 0;
            if (Math.abs(Math.min(0, ours) - Math.min(0, theirs[0])) > TOLERANCE) {
                // Bullet now and then misses a needle through a sheet, so trying every axis settles it.
                disputed++;
                assertEquals(widestGap(a, b), ours, 1e-6, "pair " + i + ", for which Bullet has " + theirs[0]);
            }
        }
        assertTrue(overlapping > 100, "only " + overlapping + " overlap");
        assertTrue(disputed <= 2, disputed + " differ");
    }

    @Test
    void raysAndSweptSpheresStopAtTheSameWalls() {
        Level level = Tunnels.recipe(3).generate();
        Walls walls = new Walls(TriangleTree.of(level.mesh()));
        PhysicsSpace mine = Bullet.spaceOf(level.mesh());
        SphereCollisionShape sphere = new SphereCollisionShape(0.85f);
        for (int i = 0; i < 2000; i++) {
            Vector3d from = new Vector3d(rng.pick(level.spawns(SpawnKind.ENEMY)).position());
            Vector3d move = rng.unitVector().mul(500);
            Vector3d to = new Vector3d(from).add(move);
            double ray = mine.rayTest(Bullet.vector(from), Bullet.vector(to)).stream()
                    .mapToDouble(PhysicsRayTestResult::getHitFraction)
                    .min()
                    .orElseThrow();
            assertEquals(500 * ray, 500 * walls.sweep(from, move, 0, normal), TOLERANCE, "ray " + i);

            double share = walls.sweep(from, move, 0.85, normal);
            // Bullet's sweeps lose precision with length, so it is given only the stretch that matters.
            double length = 500 * share + 2;
            from.fma(length / 500, move, to);
            double swept = mine.sweepTest(sphere, at(from), at(to), new ArrayList<>(), 0).stream()
                    .mapToDouble(PhysicsSweepTestResult::getHitFraction)
                    .min()
                    .orElseThrow();
            assertEquals(0, (length * swept - 500 * share) * normal.dot(move) / 500, 4 * TOLERANCE, "sweep " + i);
        }
    }

    private static double widestGap(Solid a, Solid b) {
        List<Vector3d> edges = Stream.of(a, b)
                .flatMap(solid -> solid.points.stream()
                        .flatMap(from -> solid.points.stream()
                                .map(to -> solid.pose.rotation.transformUnit(new Vector3d(to).sub(from)))))
                .toList();
        return edges.stream()
                        .flatMap(one -> edges.stream().map(other -> new Vector3d(one).cross(other)))
                        .filter(axis -> axis.length() > 1e-9)
                        .map(Vector3d::normalize)
                        .mapToDouble(axis -> a.ours.support(a.pose, new Vector3d(axis).negate())
                                .sub(b.ours.support(b.pose, new Vector3d(axis)))
                                .dot(axis))
                        .max()
                        .orElseThrow()
                - a.ours.radius()
                - b.ours.radius();
    }

    private static com.jme3.math.Transform at(Vector3dc point) {
        return new com.jme3.math.Transform().setTranslation(Bullet.vector(point));
    }

    /** Those on the lattice have faces and edges that coincide exactly. */
    private Solid solid(Kind kind, boolean onLattice) {
        Transform pose = new Transform().set(rng.unitVector().mul(rng.uniform(0, 1.4)));
        if (onLattice) {
            pose.position.round();
        } else {
            pose.turn(rng.unitVector(), rng.uniform(0, 6));
        }
        Shape ours;
        ConvexShape theirs;
        List<Vector3d> points = List.of();
        if (kind == Kind.SPHERE) {
            float radius = (float) rng.uniform(0.1, 1.2);
            ours = Shape.sphere(radius);
            theirs = new SphereCollisionShape(radius);
        } else {
            Vector3d half = new Vector3d(
                            rng.between(1, 3), kind == Kind.THIN_BOX ? 0 : rng.between(1, 3), rng.between(1, 3))
                    .div(2);
            boolean box = kind == Kind.BOX || kind == Kind.THIN_BOX;
            points = IntStream.range(0, box ? 8 : 14)
                    .mapToObj(i -> switch (kind) {
                        case BOX, THIN_BOX -> new Vector3d(half).mul(1 - 2 * (i & 1), 1 - (i & 2), 1 - (i & 4) / 2);
                        case FLAT -> rng.unitVector().mul(half).mul(1, 0, 1);
                        case NEEDLE -> new Vector3d(half).mul(rng.uniform(-1, 1));
                        case REPEATED -> rng.unitVector().round();
                        case SPHERE, HULL -> rng.unitVector().mul(half);
                    })
                    .toList();
            // Bullet's own boxes have rounded edges, so it gets their corners.
            ours = box ? Shape.box(half) : Shape.hull(points, MARGIN);
            theirs = new HullCollisionShape(points.stream().map(Bullet::vector).toList());
            theirs.setMargin(MARGIN);
        }
        PhysicsRigidBody body = new PhysicsRigidBody(theirs, 1);
        body.setPhysicsLocation(Bullet.vector(pose.position));
        body.setPhysicsRotation(new Quaternion(
                (float) pose.rotation.x, (float) pose.rotation.y, (float) pose.rotation.z, (float) pose.rotation.w));
        return new Solid(ours, pose, points, body);
    }
}
