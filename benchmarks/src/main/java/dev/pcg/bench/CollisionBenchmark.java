package dev.pcg.bench;

import com.jme3.bullet.PhysicsSpace;
import com.jme3.bullet.collision.PhysicsRayTestResult;
import com.jme3.bullet.collision.shapes.SphereCollisionShape;
import com.jme3.bullet.objects.PhysicsRigidBody;
import dev.pcg.game.engine.collision.Collider;
import dev.pcg.game.engine.collision.Physics;
import dev.pcg.game.engine.collision.Shape;
import dev.pcg.game.engine.collision.Walls;
import dev.pcg.game.engine.ecs.Entities;
import dev.pcg.game.engine.ecs.Store;
import dev.pcg.game.engine.ecs.Transform;
import dev.pcg.game.engine.sim.World;
import dev.pcg.level.Level;
import dev.pcg.level.cave.Cave;
import dev.pcg.mesh.Bounds;
import dev.pcg.mesh.Mesh;
import dev.pcg.mesh.TriangleTree;
import dev.pcg.random.Rng;
import java.util.ArrayList;
import java.util.List;
import org.joml.Vector3d;
import org.joml.Vector3f;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;

/**
 * A step of 500 spheres that fly about the default cave, and the first hit of one ray in it. Both sides get the same
 * triangles. Bullet also solves rigid-body contacts, where ours sweeps every sphere so that none can tunnel.
 */
@State(Scope.Thread)
public class CollisionBenchmark {
    private static final int SPHERES = 500;

    private static final float RADIUS = 0.85f;
    private static final double SPEED = 12;
    private static final double RAY_METRES = 100;
    private static final int STEPS_BETWEEN_TURNS = 60;

    private final Rng rng = new Rng(1);
    private final Vector3d direction = new Vector3d();
    private final Vector3d normal = new Vector3d();
    private final List<Vector3d> starts = new ArrayList<>();
    private final List<PhysicsRigidBody> bodies = new ArrayList<>();
    private final List<PhysicsRayTestResult> hits = new ArrayList<>();
    private final Walls walls;
    private final Physics physics;
    private final PhysicsSpace crowded;
    private final PhysicsSpace bare;
    private int turn;

    public CollisionBenchmark() {
        Level level = Cave.recipe(1).generate();
        Mesh mesh = level.mesh();
        TriangleTree triangles = TriangleTree.of(mesh);
        walls = new Walls(triangles);
        Entities entities = new Entities();
        Store<Transform> transforms = entities.store(Transform::new);
        physics = new Physics(entities, transforms);
        physics.start(walls);
        bare = Bullet.spaceOf(mesh);
        crowded = Bullet.spaceOf(mesh);
        Shape sphere = Shape.sphere(RADIUS);
        SphereCollisionShape peerSphere = new SphereCollisionShape(RADIUS);
        while (starts.size() < SPHERES) {
            Bounds room = rng.pick(level.rooms()).bounds();
            Vector3d start = new Vector3d(rng.nextDouble(), rng.nextDouble(), rng.nextDouble())
                    .mul(room.size())
                    .add(room.min());
            if (level.isWall(start.get(new Vector3f()))
                    || triangles.nearest(start, RADIUS).isPresent()
                    || starts.stream().anyMatch(other -> other.distance(start) < 2 * RADIUS)) {
                continue;
            }
            starts.add(start);
            int id = entities.create();
            transforms.add(id).set(start);
            physics.colliders.add(id).set(sphere, Collider.Response.SLIDE, 1, 1);
            PhysicsRigidBody body = new PhysicsRigidBody(peerSphere, 1);
            body.setPhysicsLocation(Bullet.vector(start));
            body.setFriction(0);
            bodies.add(body);
            crowded.addCollisionObject(body);
        }
    }

    @Benchmark
    @Work(value = "Collision: a step of 500 spheres in a cave", peer = "Libbulletjme 22.0.3", goals = 3)
    public void oursStep() {
        for (int i = turn++ % STEPS_BETWEEN_TURNS; i < SPHERES; i += STEPS_BETWEEN_TURNS) {
            rng.unitVector(physics.colliders.at(i).velocity).mul(SPEED);
        }
        physics.step(World.TICK_SECONDS);
    }

    @Benchmark
    public void peerStep() {
        for (int i = turn++ % STEPS_BETWEEN_TURNS; i < SPHERES; i += STEPS_BETWEEN_TURNS) {
            bodies.get(i)
                    .setLinearVelocity(Bullet.vector(rng.unitVector(direction).mul(SPEED)));
        }
        crowded.update((float) World.TICK_SECONDS, 0);
    }

    @Benchmark
    @Work(value = "Collision: a ray in that cave", peer = "Libbulletjme 22.0.3", goals = 3)
    public double oursRay() {
        return walls.sweep(rng.pick(starts), rng.unitVector(direction).mul(RAY_METRES), 0, normal);
    }

    @Benchmark
    public List<PhysicsRayTestResult> peerRay() {
        Vector3d start = rng.pick(starts);
        return bare.rayTestRaw(
                Bullet.vector(start),
                Bullet.vector(rng.unitVector(direction).mul(RAY_METRES).add(start)),
                hits);
    }
}
