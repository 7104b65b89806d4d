package dev.pcg.game.mode.raid.rules;

import dev.pcg.Listener;
import dev.pcg.Seed;
import dev.pcg.game.Modes;
import dev.pcg.game.Runs;
import dev.pcg.game.combat.CombatLook;
import dev.pcg.game.combat.enemy.Role;
import dev.pcg.game.combat.weapon.Hull;
import dev.pcg.game.combat.weapon.Slot;
import dev.pcg.game.engine.collision.Collider;
import dev.pcg.game.engine.collision.Shape;
import dev.pcg.game.engine.ecs.Directions;
import dev.pcg.game.engine.ecs.Transform;
import dev.pcg.game.engine.sim.Channel;
import dev.pcg.game.engine.sim.Command;
import dev.pcg.game.engine.sim.Difficulty;
import dev.pcg.game.engine.sim.Gauge;
import dev.pcg.game.engine.sim.Layers;
import dev.pcg.game.engine.sim.Setup;
import dev.pcg.game.engine.sim.Simulation;
import dev.pcg.game.engine.sim.World;
import dev.pcg.item.Base;
import dev.pcg.item.Item;
import dev.pcg.item.LootTable;
import dev.pcg.item.Stat;
import dev.pcg.level.Level;
import dev.pcg.level.Spawn;
import dev.pcg.level.SpawnKind;
import dev.pcg.mesh.Bounds;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.joml.Vector3f;

/** A raid's first level with nothing hostile in it, and the player in the reactor's room, to set things up in. */
final class Range {
    final Simulation simulation;
    final World world;
    final RaidRules raid;
    final Career career;
    final Level level;
    final Transform ship;

    Range() {
        this(Difficulty.NORMAL);
    }

    Range(Difficulty difficulty) {
        simulation = new Simulation(new Setup(Modes.RAID, Seed.of(3), 0, difficulty, true, null));
        simulation.load(Listener.NONE);
        world = simulation.world();
        raid = (RaidRules) simulation.rules();
        career = raid.career();
        level = simulation.stage().level();
        Stream.of(CombatLook.ENEMY, RaidLook.MINE, RaidLook.GATE, RaidLook.CHEST, RaidLook.PICKUP)
                .flatMap(look -> Runs.figures(simulation, look).stream())
                .forEach(figure -> world.entities.delete(figure.id));
        world.entities.sweep();
        ship = world.transforms.get(world.player);
        ship.set(new Vector3d(room().centre()).add(7, 0, -12));
    }

    static Item plain(String base) {
        Base found = LootTable.space().contents().bases().stream()
                .filter(each -> each.id().equals(base))
                .findFirst()
                .orElseThrow();
        List<Item.Value> stats = found.stats().entrySet().stream()
                .map(stat -> new Item.Value(Stat.of(stat.getKey()), stat.getValue()))
                .toList();
        return new Item(found.name(), base, found.name(), found.type(), "common", 0, 1, stats, List.of(), "");
    }

    static Item with(Item item, String stat, double more) {
        List<Item.Value> stats = new ArrayList<>(item.stats());
        stats.removeIf(value -> value.stat().id().equals(stat));
        stats.add(new Item.Value(Stat.of(stat), item.stat(stat) + more));
        return new Item(
                item.name(), item.base(), item.baseName(), item.type(), item.rarity(), 0, 1, stats, List.of(), "");
    }

    Bounds room() {
        return Mission.openPart(level.rooms().stream()
                .filter(room -> room.role().equals(RaidStages.REACTOR_ROOM))
                .findFirst()
                .orElseThrow());
    }

    Range fit(Item item) {
        career.fit(Slot.of(item), null);
        career.take(item);
        career.weapon = Slot.of(item).isWeapon() ? Slot.of(item) : career.weapon;
        career.hull = career.loadout().hull();
        raid.sortie().systems().charge();
        return this;
    }

    /** A ball that takes any amount of damage, at an offset from the ship. */
    Hull target(double aside, double ahead, double radius, double armour) {
        int id = world.spawn(new Transform().set(ship.toWorld(new Vector3d(aside, 0, ahead))));
        world.physics.colliders.add(id).set(Shape.sphere(radius), Collider.Response.FIXED, Layers.FIXTURE, 0);
        Hull hull = raid.damage.hulls.add(id);
        hull.set(1e6, armour);
        return hull;
    }

    int enemy(Role role, Vector3dc at) {
        return raid.sortie()
                .garrison()
                .place(new Spawn(SpawnKind.ENEMY, at.get(new Vector3f()), new Vector3f(0, 0, -1), 2, 0, null), role, 3);
    }

    void run(Command command, int ticks) {
        for (int tick = 0; tick < ticks && !simulation.isOver(); tick++) {
            simulation.step(command);
        }
    }

    void idle(int ticks) {
        run(new Command(), ticks);
    }

    /** Holds the trigger, with the ship held still against recoil. */
    void fire(int ticks) {
        Vector3d place = new Vector3d(ship.position);
        for (int tick = 0; tick < ticks; tick++) {
            run(new Command().set(Channel.FIRE, 1), 1);
            ship.position.set(place);
            world.velocity(world.player).zero();
        }
    }

    void face(Vector3dc from, Vector3dc to) {
        ship.set(from)
                .turnToward(new Vector3d(0, 0, 1), Directions.between(from, to, new Vector3d()), 4, new Vector3d());
        world.velocity(world.player).zero();
    }

    void takeKeys() {
        Vector3d place = new Vector3d(ship.position);
        for (Spawn key : level.spawns(SpawnKind.KEY)) {
            ship.position.set(key.position());
            idle(40);
        }
        ship.position.set(place);
    }

    void hurt(double points) {
        raid.damage.hurtPlayer(points, ship.position, new Vector3d(0, 0, 1));
    }

    double damageTaken() {
        return raid.sortie().systems().damageTaken;
    }

    int gauge(Gauge gauge) {
        return Runs.view(simulation).get(gauge);
    }
}
