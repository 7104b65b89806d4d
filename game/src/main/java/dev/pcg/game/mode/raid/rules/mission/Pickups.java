package dev.pcg.game.mode.raid.rules.mission;

import dev.pcg.game.combat.Supply;
import dev.pcg.game.combat.weapon.Slot;
import dev.pcg.game.engine.ecs.Component;
import dev.pcg.game.engine.ecs.Directions;
import dev.pcg.game.engine.ecs.StateHash;
import dev.pcg.game.engine.ecs.Store;
import dev.pcg.game.engine.ecs.Transform;
import dev.pcg.game.engine.sim.Appearance;
import dev.pcg.game.engine.sim.Flight;
import dev.pcg.game.engine.sim.Look;
import dev.pcg.game.engine.sim.World;
import dev.pcg.game.mode.raid.rules.place.Doors;
import dev.pcg.game.mode.raid.rules.place.OpenSpace;
import dev.pcg.game.mode.raid.rules.symbol.RaidLook;
import dev.pcg.item.Item;
import java.util.List;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** Things that hang in the air until the player touches them. Those that are wanted drift to a player nearby. */
final class Pickups {
    private static final double TOUCH = 1.9;
    private static final double CHEST_TOUCH = 3;
    private static final double PULL_RANGE = 10;
    private static final double PULL_SPEED = 19;
    private static final double SCATTER = 1.2;

    /** What a chest spills stays put for long enough to be seen. */
    private static final double SETTLING_SECONDS = 0.6;

    /** Decides what the player can take, and takes it. */
    interface Collector {
        boolean wants(Appearance appearance);

        void collect(Appearance appearance, int amount, List<Item> items, Vector3dc at);
    }

    private static final class Pickup implements Component {
        int amount;
        double seconds;
        List<Item> items = List.of();

        @Override
        public void addTo(StateHash hash) {
            hash.add(amount).add(items.size());
        }
    }

    private final World world;
    private final Doors doors;
    private final OpenSpace space;
    private final Store<Pickup> pickups;
    private final Transform pose = new Transform();
    private final Vector3d way = new Vector3d();
    private final Vector3d point = new Vector3d();

    Pickups(World world, Doors doors) {
        this.world = world;
        this.doors = doors;
        space = new OpenSpace(world);
        pickups = world.entities.store(Pickup::new);
    }

    int place(Vector3dc at, Look look, int model, int variant, int amount, List<Item> items) {
        int id = world.spawn(pose.set(at));
        world.appearances.add(id).set(look, model, variant, 1);
        Pickup pickup = pickups.add(id);
        pickup.amount = amount;
        pickup.items = items;
        pickup.seconds = 0;
        return id;
    }

    void drop(Vector3dc near, Supply supply, int amount) {
        place(scattered(near), RaidLook.PICKUP, 0, supply.ordinal(), amount, List.of());
    }

    void drop(Vector3dc near, List<Item> items) {
        items.forEach(item ->
                place(scattered(near), RaidLook.ITEM, Slot.of(item).ordinal(), item.colour(), 0, List.of(item)));
    }

    void step(Collector collector) {
        Vector3dc player = world.position(world.player);
        for (int place = 0; place < pickups.size(); place++) {
            int id = pickups.id(place);
            Pickup pickup = pickups.at(place);
            Vector3d at = world.position(id);
            pickup.seconds += World.TICK_SECONDS;
            double distance = at.distance(player);
            if (distance > PULL_RANGE || pickup.seconds < SETTLING_SECONDS) {
                continue;
            }
            Appearance appearance = world.appearances.get(id);
            boolean drifts = appearance.look != RaidLook.CHEST && appearance.look != RaidLook.KEY;
            boolean isTouched = distance < (drifts ? TOUCH : CHEST_TOUCH);
            if (!(drifts || isTouched) || !collector.wants(appearance) || !doors.isInSight(at, player)) {
                continue;
            }
            if (isTouched) {
                world.entities.delete(id);
                collector.collect(appearance, pickup.amount, pickup.items, at);
            } else {
                at.fma(PULL_SPEED * World.TICK_SECONDS, Directions.between(at, player, way));
            }
        }
    }

    private Vector3dc scattered(Vector3dc near) {
        return space.shift(point.set(near), world.rng.unitVector(way).mul(SCATTER), Flight.RADIUS);
    }
}
