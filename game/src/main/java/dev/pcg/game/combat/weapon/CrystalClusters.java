package dev.pcg.game.combat.weapon;

import dev.pcg.crystal.Crystal;
import dev.pcg.crystal.Shard;
import dev.pcg.game.combat.CombatEvent;
import dev.pcg.game.combat.CombatLook;
import dev.pcg.game.combat.Ore;
import dev.pcg.game.combat.StageModels;
import dev.pcg.game.engine.collision.Collider;
import dev.pcg.game.engine.collision.Contact;
import dev.pcg.game.engine.collision.Shape;
import dev.pcg.game.engine.ecs.Component;
import dev.pcg.game.engine.ecs.Directions;
import dev.pcg.game.engine.ecs.StateHash;
import dev.pcg.game.engine.ecs.Store;
import dev.pcg.game.engine.ecs.Transform;
import dev.pcg.game.engine.sim.Layers;
import dev.pcg.game.engine.sim.Stage;
import dev.pcg.game.engine.sim.World;
import dev.pcg.level.Room;
import dev.pcg.level.Spawn;
import dev.pcg.level.SpawnKind;
import dev.pcg.mesh.Bounds;
import dev.pcg.mesh.Placement;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** The crystals on the walls, and the shards that they burst into. */
public final class CrystalClusters {
    public static final double MAGNET_RADIUS = 9;

    private static final Shape SHARD = Shape.sphere(0.2);
    private static final Shape MAGNET = Shape.sphere(MAGNET_RADIUS);
    private static final double PICKUP_DISTANCE = 1.3;
    private static final double PULL_SPEED = 20;
    private static final double PULL_RESPONSE = 2.5;
    private static final double GROWN_SHARE = 0.6;
    private static final double DRAG = 2.2;
    private static final double RESTING_SPEED = 0.02;

    private static final double ROOM_METRES = 2;

    /** Small enough that the way stays open. */
    private static final double TUNNEL_METRES = 0.96;

    /** A cluster's solid box, which its model rides on; or a shard. */
    private static final class Deposit implements Component {
        int model;
        int figure;

        @Override
        public void addTo(StateHash hash) {
            hash.add(model).add(figure);
        }
    }

    private final World world;
    private final Store<Hull> hulls;
    private final Consumer<Ore> collector;
    private final Store<Deposit> clusters;
    private final Store<Deposit> shards;
    private final Transform pose = new Transform();
    private final Vector3d direction = new Vector3d();
    private final List<List<Shard>> shardsByModel = new ArrayList<>();
    private int magnet;

    public CrystalClusters(World world, Store<Hull> hulls, Consumer<Ore> collector) {
        this.world = world;
        this.hulls = hulls;
        this.collector = collector;
        clusters = world.entities.store(Deposit::new);
        shards = world.entities.store(Deposit::new);
    }

    /** The player must be there already. */
    public void populate(Stage stage) {
        shardsByModel.clear();
        stage.models()
                .forEach(model -> shardsByModel.add(model instanceof Crystal crystal ? crystal.shatter() : List.of()));
        List<Integer> models = IntStream.range(0, stage.models().size())
                .filter(model -> stage.models().get(model) instanceof Crystal)
                .boxed()
                .toList();
        for (Spawn spawn : stage.level().spawns(SpawnKind.CRYSTAL)) {
            if (spawn.room() == stage.level().entrance().id() || world.rng.chance(GROWN_SHARE)) {
                int model = world.rng.pick(models);
                grow(stage.crystal(model), model, spawn);
            }
        }
        magnet = world.spawn(new Transform());
        world.physics.colliders.add(magnet).set(MAGNET, Collider.Response.TRIGGER, Layers.SEEKER, Layers.SHARD);
        world.hierarchy.attach(magnet, world.player);
    }

    /** Whether an entity is the solid box of one. */
    public boolean isCluster(int id) {
        return clusters.has(id);
    }

    public void step() {
        for (int place = 0; place < shards.size(); place++) {
            Vector3d velocity = world.velocity(shards.id(place));
            velocity.mul(velocity.length() < RESTING_SPEED ? 0 : 1 - DRAG * World.TICK_SECONDS);
        }
        for (int i = 0; i < world.physics.contacts.size(); i++) {
            Contact contact = world.physics.contacts.get(i);
            if (contact.first == magnet && shards.has(contact.second) && contact.kind != Contact.Kind.EXIT) {
                attract(contact.second);
            }
        }
        for (int place = 0; place < clusters.size(); place++) {
            if (hulls.get(clusters.id(place)).points <= 0) {
                burst(clusters.id(place), clusters.at(place));
            }
        }
    }

    private void grow(Crystal crystal, int model, Spawn spawn) {

        double scale = (spawn.room() == Room.NONE ? TUNNEL_METRES : ROOM_METRES) / crystal.size();
        Bounds bounds = crystal.mesh().bounds();
        Vector3d centre = new Vector3d(bounds.centre()).mul(scale);
        pose.set(Placement.standing(spawn.position(), spawn.facing(), 1));
        pose.turn(direction.set(spawn.facing()), world.rng.uniform(0, 2 * Math.PI));
        pose.position.set(pose.toWorld(direction.set(centre)));
        int id = world.spawn(pose);
        Shape box = Shape.box(new Vector3d(bounds.size()).mul(scale / 2));
        world.physics.colliders.add(id).set(box, Collider.Response.FIXED, Layers.CRYSTAL, 0);
        hulls.add(id).points = 1;

        Deposit cluster = clusters.add(id);
        cluster.model = model;
        cluster.figure = world.spawn(pose.set(centre.negate()));
        world.appearances.add(cluster.figure).set(CombatLook.CRYSTAL, model, 0, scale);
        world.hierarchy.attach(cluster.figure, id);
    }

    private void burst(int id, Deposit cluster) {
        Transform base = world.transforms.get(cluster.figure);
        double scale = world.appearances.get(cluster.figure).scale;
        List<Shard> pieces = shardsByModel.get(cluster.model);
        for (int piece = 0; piece < pieces.size(); piece++) {
            // From above the middle of the base, as a piece's own place may be too near the wall for its sphere.
            pose.set(base).position.fma(2 * SHARD.radius(), base.up(direction));
            int shard = world.spawn(pose);
            Deposit deposit = shards.add(shard);
            deposit.model = cluster.model;
            deposit.figure = shard;
            world.appearances.add(shard).set(CombatLook.SHARD, cluster.model, piece, scale);
            Vector3d velocity = world.physics
                    .colliders
                    .add(shard)
                    .set(SHARD, Collider.Response.SLIDE, Layers.SHARD, Layers.DOOR)
                    .velocity;
            base.rotation
                    .transformUnit(velocity.set(pieces.get(piece).direction()))
                    .mul(world.rng.uniform(3, 6));
        }
        base.up(world.announce(
                        CombatEvent.CRYSTAL_SHATTERED, world.position(id), StageModels.oreOf(cluster.model).colour)
                .direction);
        world.entities.delete(id);
    }

    private void attract(int shard) {
        Vector3dc from = world.position(shard);
        Vector3dc to = world.position(world.player);
        if (from.distance(to) < PICKUP_DISTANCE) {
            Ore ore = StageModels.oreOf(shards.get(shard).model);
            world.entities.delete(shard);
            world.announce(
                    ore == Ore.BLUE ? CombatEvent.BLUE_SHARD_COLLECTED : CombatEvent.RED_SHARD_COLLECTED,
                    from,
                    ore.colour);
            collector.accept(ore);
        } else if (world.canSee(from, to)) {
            world.velocity(shard)
                    .lerp(Directions.between(from, to, direction).mul(PULL_SPEED), PULL_RESPONSE * World.TICK_SECONDS);
        }
    }
}
