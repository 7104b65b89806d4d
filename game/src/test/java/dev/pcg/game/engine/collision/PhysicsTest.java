package dev.pcg.game.engine.collision;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.pcg.game.Runs;
import dev.pcg.game.engine.collision.Collider.Response;
import dev.pcg.game.engine.ecs.Entities;
import dev.pcg.game.engine.ecs.Store;
import dev.pcg.game.engine.ecs.Transform;
import dev.pcg.level.Level;
import dev.pcg.level.RayHit;
import dev.pcg.level.Side;
import dev.pcg.level.SpawnKind;
import dev.pcg.level.cave.Cave;
import dev.pcg.level.tunnel.Tunnels;
import dev.pcg.mesh.TriangleTree;
import dev.pcg.random.Rng;
import java.nio.FloatBuffer;
import java.nio.IntBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PhysicsTest {
    private final Entities entities = new Entities();
    private final Store<Transform> transforms = entities.store(Transform::new);
    private final Physics physics = new Physics(entities, transforms);
    private final Rng rng = new Rng(3);
    private final Vector3d normal = new Vector3d();

    @Test
    void raysAgreeWithTheLevelsOwn() {
        Level level = Tunnels.recipe(8).generate();
        Walls walls = new Walls(TriangleTree.of(level.mesh()));
        for (int i = 0; i < 5000; i++) {
            Vector3d from = new Vector3d(rng.pick(level.spawns(SpawnKind.ENEMY)).position()).add(rng.unitVector());
            Vector3d way = i % 4 == 0 ? new Vector3d(rng.pick(Side.ALL).direction()) : rng.unitVector();
            RayHit hit = level.raycast(from.get(new Vector3f()), way.get(new Vector3f()), 900)
                    .orElseThrow();
            assertEquals(hit.distance(), 900 * walls.sweep(from, way.mul(900), 0, normal), 0.01);
            assertEquals(0, normal.distance(new Vector3d(hit.normal())), 1e-9);
        }
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void noSpeedTakesASphereIntoAWall(boolean inCave) {
        Level level = inCave
                ? Cave.recipe(4).with(Cave.ROOMS, 2).generate()
                : Tunnels.recipe(4).preset("classic").generate();
        TriangleTree triangles = TriangleTree.of(level.mesh());
        physics.start(new Walls(triangles));
        level.connections()
                .forEach(tunnel -> tunnel.path()
                        .forEach(corner -> add(Shape.sphere(0.85), Response.SLIDE, new Vector3d(corner), 1)));
        for (int step = 0; step < 200; step++) {
            for (int place = 0; place < physics.colliders.size(); place++) {
                physics.colliders.at(place).velocity.set(rng.unitVector().mul(Math.pow(10, rng.uniform(0, 4))));
            }
            physics.step(1 / 60.0);
            for (int place = 0; place < transforms.size(); place++) {
                Vector3f at = transforms.at(place).position.get(new Vector3f());
                assertFalse(level.isWall(at));
                assertEquals(Optional.empty(), triangles.nearest(transforms.at(place).position, 0.84));
            }
        }
    }

    @Test
    void aSphereSlidesOverSeamsAtFullSpeed() {
        physics.start(strips(0));
        int id = add(Shape.sphere(1), Response.SLIDE, new Vector3d(0, 1.5, 0), 0);
        for (int step = 0; step < 100; step++) {
            physics.colliders.get(id).velocity.set(10, -10, 0);
            physics.step(0.02);
        }
        assertEquals(0, transforms.get(id).position.distance(20, 1, 0), 0.005);
    }

    @Test
    void aSphereThatIsPressedIntoANarrowGutterSlidesAlongIt() {
        physics.start(strips(3));
        int id = add(Shape.sphere(1), Response.SLIDE, new Vector3d(0, 4, 0), 0);
        for (int step = 0; step < 100; step++) {
            physics.colliders.get(id).velocity.set(10, -10, 0);
            physics.step(0.02);
        }
        assertEquals(0, transforms.get(id).position.distance(20, Math.sqrt(10), 0), 0.2);
    }

    /** A floor of many strips across x, which rises to each side with a slope. */
    private static Walls strips(float slope) {
        FloatBuffer positions = FloatBuffer.allocate(9 * 32);
        IntBuffer indices = IntBuffer.allocate(12 * 31);
        for (int x = 0; x < 32; x++) {
            positions.put(new float[] {x - 1, 5 * slope, -5, x - 1, 0, 0, x - 1, 5 * slope, 5});
            for (int at = 3 * x; x < 31 && at < 3 * x + 2; at++) {
                indices.put(new int[] {at, at + 1, at + 3, at + 1, at + 4, at + 3});
            }
        }
        return new Walls(new TriangleTree(positions.flip(), indices.flip()));
    }

    @Test
    void aProjectileStopsAtTheFirstThinThingThatItsMaskHas() {
        Shape sheet = Shape.box(new Vector3d(0, 1, 1));
        add(sheet, Response.FIXED, new Vector3d(9, 0, 0), 0);
        int near = add(sheet, Response.FIXED, new Vector3d(5, 0, 0), 0);
        physics.colliders
                .get(add(sheet, Response.FIXED, new Vector3d(2, 0, 0), 0))
                .set(sheet, Response.FIXED, 2, 0);
        int shot = add(Shape.sphere(0.1), Response.PROJECTILE, new Vector3d(), 1);
        physics.colliders.get(shot).velocity.set(1e4, 0, 0);
        physics.step(0.01);
        assertEquals(1, physics.contacts.size());
        assertEquals(near, physics.contacts.get(0).second);
        assertEquals(0, physics.contacts.get(0).point.distance(5, 0, 0), 1e-5);

        Contact hit = new Contact();
        assertTrue(physics.raycast(new Vector3d(), new Vector3d(20, 0, 0), 2, hit));
        assertEquals(2, hit.point.x, 1e-5);
    }

    @Test
    void solidsArePushedApartAndCannotJumpThroughEachOther() {
        add(Shape.box(new Vector3d(0.1, 2, 2)), Response.FIXED, new Vector3d(), 0);
        int ball = add(Shape.sphere(0.5), Response.SLIDE, new Vector3d(-0.3, 0, 0), 1);
        physics.step(0.01);
        assertEquals(-0.6, transforms.get(ball).position.x, 1e-6);
        physics.colliders.get(ball).velocity.set(900, 0, 0);
        physics.step(0.01);
        assertEquals(-0.6, transforms.get(ball).position.x, 1e-5);
        assertEquals(0, physics.colliders.get(ball).velocity.length(), 1e-6);
    }

    @Test
    void aTriggerReportsWhatComesStaysAndGoes() {
        add(Shape.sphere(1), Response.TRIGGER, new Vector3d(), 1);
        physics.colliders
                .get(add(Shape.sphere(0.6), Response.SLIDE, new Vector3d(-2.2, 0, 0), 0))
                .velocity
                .set(0.5, 0, 0);
        List<Contact.Kind> kinds = new ArrayList<>();
        for (int step = 0; step < 12; step++) {
            physics.step(1);
            Runs.list(physics.contacts).forEach(contact -> kinds.add(contact.kind));
        }
        assertEquals("[ENTER, STAY, STAY, STAY, STAY, STAY, EXIT]", kinds.toString());
    }

    @Test
    void theBroadPhaseMissesNoPair() {
        for (int step = 0; step < 30; step++) {
            for (int i = 0; i < 12; i++) {
                add(
                        Shape.sphere(rng.uniform(0.2, 2)),
                        Response.TRIGGER,
                        rng.unitVector().mul(rng.uniform(0, 12)),
                        1);
            }
            entities.delete(transforms.id(rng.below(transforms.size())));
            entities.sweep();
            physics.step(1);
            int touching = 0;
            for (int a = 0; a < transforms.size(); a++) {
                for (int b = 0; b < a; b++) {
                    double radii = physics.colliders.at(a).shape.radius()
                            + physics.colliders.at(b).shape.radius();
                    touching += transforms.at(a).position.distance(transforms.at(b).position) <= radii ? 1 : 0;
                }
            }
            assertEquals(
                    touching,
                    Runs.list(physics.contacts).stream()
                            .filter(contact -> contact.kind != Contact.Kind.EXIT)
                            .count());
        }
    }

    private int add(Shape shape, Response response, Vector3dc at, int mask) {
        int id = entities.create();
        transforms.add(id).set(at);
        physics.colliders.add(id).set(shape, response, 1, mask);
        return id;
    }
}
