package dev.pcg.game.mode.raid.rules;

import dev.pcg.Listener;
import dev.pcg.Recipe;
import dev.pcg.Seed;
import dev.pcg.game.Modes;
import dev.pcg.game.Runs;
import dev.pcg.game.combat.CombatLook;
import dev.pcg.game.combat.weapon.Slot;
import dev.pcg.game.engine.ecs.Directions;
import dev.pcg.game.engine.ecs.Transform;
import dev.pcg.game.engine.sim.Channel;
import dev.pcg.game.engine.sim.Command;
import dev.pcg.game.engine.sim.CoreLook;
import dev.pcg.game.engine.sim.Difficulty;
import dev.pcg.game.engine.sim.EventKind;
import dev.pcg.game.engine.sim.Figure;
import dev.pcg.game.engine.sim.Gauge;
import dev.pcg.game.engine.sim.Setup;
import dev.pcg.game.engine.sim.Simulation;
import dev.pcg.game.engine.sim.World;
import dev.pcg.game.mode.raid.rules.content.FoeType;
import dev.pcg.game.mode.raid.rules.content.Part;
import dev.pcg.game.mode.raid.rules.content.SetPiece;
import dev.pcg.game.mode.raid.rules.fight.Battlefield;
import dev.pcg.game.mode.raid.rules.fight.Target;
import dev.pcg.game.mode.raid.rules.gear.Career;
import dev.pcg.game.mode.raid.rules.gear.RaidLoot;
import dev.pcg.game.mode.raid.rules.mission.Sortie;
import dev.pcg.game.mode.raid.rules.symbol.FoeState;
import dev.pcg.game.mode.raid.rules.symbol.RaidLook;
import dev.pcg.game.mode.raid.rules.symbol.RaidOrder;
import dev.pcg.item.AffixKind;
import dev.pcg.item.GameFields;
import dev.pcg.item.Item;
import dev.pcg.item.Request;
import dev.pcg.level.PinnedRoom;
import dev.pcg.level.Room;
import dev.pcg.level.RoomKind;
import dev.pcg.level.theme.Theme;
import dev.pcg.level.tunnel.Tunnels;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.junit.jupiter.api.Assertions;

/** A small plain mine, emptied of all but its key and its reactor, with the ship in a large room to set things up in. */
final class Range {
    private static final Recipe<?> MINE = Tunnels.recipe(3)
            .with(Tunnels.THEME, Theme.named("plain"))
            .with(Tunnels.TUNNEL_WIDTH, 5.0)
            .with(Tunnels.ROOMS, 5)
            .with(Tunnels.LOOPS, 0)
            .with(Tunnels.KEYS, 1)
            .with(Tunnels.ROOM_KINDS, List.of(RoomKind.CHAMBER))
            .with(
                    Tunnels.PINS,
                    List.of(
                            new PinnedRoom("range", 12, 6, 12, PinnedRoom.Place.SIDE).asSafe(),
                            new PinnedRoom(SetPiece.REACTOR, 6, 4, 6, PinnedRoom.Place.FINAL)));

    final Simulation simulation;
    final World world;
    final RaidRules raid;
    final Career career;
    final Sortie sortie;
    final Battlefield field;
    final Transform ship;

    Range() {
        this(Difficulty.NORMAL, MINE);
        ship.set(new Vector3d(room("range").bounds().centre()).add(0, 0, -12));
    }

    Range(Difficulty difficulty, Recipe<?> level) {
        simulation = new Simulation(new Setup(Modes.RAID, Seed.of(3), 0, difficulty, true, null).startingIn(level));
        simulation.load(Listener.NONE);
        world = simulation.world();
        raid = simulation.rules(RaidRules.class);
        career = raid.career();
        sortie = raid.sortie();
        field = sortie.field;
        ship = world.transforms.get(world.player);
        for (Figure figure : Runs.list(Runs.view(simulation).figures)) {
            boolean stays = List.of(CoreLook.PLAYER, CombatLook.DOOR, CombatLook.CRYSTAL, RaidLook.KEY, RaidLook.EXIT)
                            .contains(figure.appearance.look)
                    || sortie.foes.ownerOf(figure.id) == sortie.mission().reactor;
            if (!stays) {
                world.entities.delete(figure.id);
            }
        }
        world.entities.sweep();
    }

    static Range of(Difficulty difficulty) {
        return new Range(difficulty, MINE);
    }

    /** A common item of level 5, with more behaviours: each an id and a value. */
    static Item item(String base, Object... behaviours) {
        Item plain = Stream.iterate(0, seed -> seed + 1)
                .map(seed ->
                        RaidLoot.TABLE.roller(new Request("", "common", 5, 0)).roll(Seed.of(seed)))
                .filter(item -> item.base().equals(base))
                .findFirst()
                .orElseThrow();
        List<Item.Grant> grants = IntStream.range(0, behaviours.length / 2)
                .mapToObj(i -> new Item.Grant(
                        (String) behaviours[2 * i], (Integer) behaviours[2 * i + 1], GameFields.NONE, "", 0))
                .toList();
        Item.Bonus bonus = new Item.Bonus("test", "Test", AffixKind.PREFIX, List.of(), grants, false, GameFields.NONE);
        return new Item(
                plain.name(),
                base,
                plain.baseName(),
                plain.type(),
                "common",
                0,
                plain.level(),
                plain.stats(),
                grants.isEmpty() ? List.of() : List.of(bonus),
                "",
                1,
                plain.implicit(),
                plain.baseStats(),
                plain.fields());
    }

    Room room(String role) {
        return simulation.stage().level().rooms().stream()
                .filter(room -> room.role().equals(role))
                .findFirst()
                .orElseThrow();
    }

    Range fit(Item item) {
        Slot slot = Slot.of(item);
        career.fit(slot, item);
        career.weapon = slot.isWeapon() ? slot : career.weapon;
        career.reload(1, slot.isWeapon());
        career.hull = career.loadout().hull();
        field.systems.charge();
        return this;
    }

    Vector3d ahead(double aside, double metres) {
        return ship.toWorld(new Vector3d(aside, 0, metres));
    }

    /** A ball that takes any amount of damage. */
    Target target(double aside, double metres) {
        int id = world.spawn(new Transform().set(ahead(aside, metres)));
        Target target = field.harm.targets.add(id).set(1, 1e6, 0);
        target.isSought = true;
        return target;
    }

    /** It faces the ship. */
    int foe(String type, double aside, double metres) {
        Vector3d at = ahead(aside, metres);
        return sortie.foes.spawn(FoeType.named(type), 2, at, Directions.between(at, ship.position, new Vector3d()));
    }

    Target hull(int id) {
        return field.harm.targets.get(id);
    }

    List<Figure> parts(int owner, Part.Kind kind) {
        return Runs.figures(simulation, RaidLook.PART).stream()
                .filter(part -> sortie.foes.ownerOf(part.id) == owner && part.appearance.model == kind.ordinal())
                .toList();
    }

    boolean is(int id, int flag) {
        return FoeState.is(world.appearances.get(id).variant, flag);
    }

    Range run(Command command, int ticks) {
        for (int tick = 0; tick < ticks && !simulation.isOver(); tick++) {
            simulation.step(command);
        }
        return this;
    }

    Range order(RaidOrder order, int value) {
        run(new Command().order(order, value), 1).simulation.load(Listener.NONE);
        return this;
    }

    Range idle(int ticks) {
        return run(new Command(), ticks);
    }

    /** Idles until an event has happened once more, which it must within some seconds. */
    Range await(EventKind kind, int seconds) {
        int before = count(kind);
        for (int tick = 0; count(kind) == before; tick++) {
            Assertions.assertTrue(tick < seconds * World.TICKS_PER_SECOND, "no " + kind);
            idle(1);
        }
        return this;
    }

    /** Holds a trigger, with the ship held still against recoil. */
    Range hold(Channel trigger, int ticks) {
        Vector3d place = new Vector3d(ship.position);
        for (int tick = 0; tick < ticks; tick++) {
            run(new Command().set(trigger, 1).set(Channel.NO_LEVELLING, 1), 1);
            ship.position.set(place);
            world.velocity(world.player).zero();
        }
        return this;
    }

    /** One shot, and time for it to land. */
    Range shoot() {
        return hold(Channel.FIRE, 1).idle(45);
    }

    Range face(Vector3dc from, Vector3dc to) {
        ship.set(from)
                .turnToward(new Vector3d(0, 0, 1), Directions.between(from, to, new Vector3d()), 4, new Vector3d());
        world.velocity(world.player).zero();
        return this;
    }

    /** Destroys every part and phase of an enemy. */
    Range destroy(int id) {
        hull(id).points = 0;
        return idle(2);
    }

    Range takeKeys() {
        Vector3d place = new Vector3d(ship.position);
        for (Figure key : Runs.figures(simulation, RaidLook.KEY)) {
            ship.position.set(key.pose.position);
            idle(40);
        }
        ship.position.set(place);
        return this;
    }

    double damageTaken() {
        return field.harm.tally.damageTaken;
    }

    int count(EventKind kind) {
        return simulation.count(kind);
    }

    int gauge(Gauge gauge) {
        return Runs.view(simulation).get(gauge);
    }

    static double lost(Target target) {
        return target.most - target.points;
    }
}
