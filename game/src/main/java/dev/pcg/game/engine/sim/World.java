package dev.pcg.game.engine.sim;

import dev.pcg.game.engine.collision.Collider;
import dev.pcg.game.engine.collision.Contact;
import dev.pcg.game.engine.collision.Physics;
import dev.pcg.game.engine.collision.Shape;
import dev.pcg.game.engine.collision.Walls;
import dev.pcg.game.engine.ecs.Entities;
import dev.pcg.game.engine.ecs.Hierarchy;
import dev.pcg.game.engine.ecs.Pool;
import dev.pcg.game.engine.ecs.Store;
import dev.pcg.game.engine.ecs.Transform;
import dev.pcg.level.Spawn;
import dev.pcg.level.SpawnKind;
import dev.pcg.mesh.Placement;
import dev.pcg.random.Rng;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** The state that every mode has: entities, their bodies, chance, and what happened in this tick. */
public final class World {
    public static final int TICKS_PER_SECOND = 60;
    public static final double TICK_SECONDS = 1.0 / TICKS_PER_SECOND;

    private static final double BUMP_SPEED = 4;

    public final Entities entities = new Entities();
    public final Store<Transform> transforms = entities.store(Transform::new);
    public final Store<Appearance> appearances = entities.store(Appearance::new);
    public final Hierarchy hierarchy = new Hierarchy(entities, transforms);
    public final Physics physics = new Physics(entities, transforms);
    public final Pool<Event> events = new Pool<>(Event::new);
    public Rng rng = new Rng(0);
    public int player = Entities.NONE;
    public boolean godMode;

    private final Vector3d ray = new Vector3d();
    private final Vector3d normal = new Vector3d();
    private final Contact obstacle = new Contact();
    private Walls walls = Walls.none();

    /** Empties the world and gives it a stage's walls. Nothing that happened before affects it, so a run can resume here. */
    public void enter(Stage stage) {
        entities.clear();
        player = Entities.NONE;
        rng = stage.seed("play").rng();
        walls = stage.newWalls();
        physics.start(walls);
    }

    /** A new entity with a transform. */
    public int spawn(Transform pose) {
        int id = entities.create();
        transforms.add(id).set(pose);
        return id;
    }

    public Walls walls() {
        return walls;
    }

    public Vector3d position(int id) {
        return transforms.get(id).position;
    }

    public Vector3d velocity(int id) {
        return physics.colliders.get(id).velocity;
    }

    /** Whether no wall is in the way of a sphere, or with no radius of a line of sight. */
    public boolean isClear(Vector3dc from, Vector3dc to, double radius) {
        return walls.isClear(from, to, radius, ray, normal);
    }

    /** Whether neither a wall nor a closed door is in the way. */
    public boolean canSee(Vector3dc from, Vector3dc to) {
        return !physics.raycast(from, to.sub(from, ray), Layers.DOOR, obstacle);
    }

    public Event announce(EventKind kind, Vector3dc at, int value) {
        return events.add().set(kind, at, value);
    }

    /** Call it after the physics has stepped. */
    public void announceBumps() {
        for (int i = 0; i < physics.contacts.size(); i++) {
            Contact contact = physics.contacts.get(i);
            if (contact.first == player && contact.speed > BUMP_SPEED) {
                announce(CoreEvent.WALL_BUMPED, contact.point, (int) contact.speed)
                        .direction
                        .set(contact.normal);
            }
        }
    }

    public void spawnPlayer(Stage stage) {
        Spawn start = stage.level().spawns(SpawnKind.PLAYER).get(0);
        player = spawn(new Transform().set(Placement.facing(stage.aloft(start), start.facing(), 1)));
        physics.colliders
                .add(player)
                .set(Shape.sphere(stage.shipRadius()), Collider.Response.SLIDE, Layers.PLAYER, Layers.TARGETS);
        appearances
                .add(player)
                .set(
                        CoreLook.PLAYER,
                        Stage.PLAYER_MODEL,
                        0,
                        1.4
                                * stage.shipRadius()
                                / stage.ship(Stage.PLAYER_MODEL).reach())
                .glow = 1;
    }
}
