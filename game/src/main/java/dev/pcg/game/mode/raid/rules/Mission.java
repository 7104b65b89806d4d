package dev.pcg.game.mode.raid.rules;

import dev.pcg.game.combat.CombatGauge;
import dev.pcg.game.combat.weapon.Damage;
import dev.pcg.game.engine.collision.Collider;
import dev.pcg.game.engine.collision.Shape;
import dev.pcg.game.engine.ecs.Entities;
import dev.pcg.game.engine.ecs.StateHash;
import dev.pcg.game.engine.ecs.Transform;
import dev.pcg.game.engine.sim.Appearance;
import dev.pcg.game.engine.sim.CoreEvent;
import dev.pcg.game.engine.sim.CoreGauge;
import dev.pcg.game.engine.sim.Difficulty;
import dev.pcg.game.engine.sim.Layers;
import dev.pcg.game.engine.sim.Rules;
import dev.pcg.game.engine.sim.Snapshot;
import dev.pcg.game.engine.sim.World;
import dev.pcg.level.Level;
import dev.pcg.level.Room;
import dev.pcg.level.Spawn;
import dev.pcg.level.SpawnKind;
import dev.pcg.mesh.Bounds;
import dev.pcg.mesh.Vectors;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.joml.Vector3d;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** One level's goal: the keys, any boss, the reactor, and then the exit before the countdown ends. */
final class Mission {
    static final double REACTOR_RADIUS = 2.6;

    private static final double REACTOR_HULL = 110;
    private static final double EXIT_RADIUS = 3;
    private static final double SPARE_SECONDS = 18;

    /** The countdown allows for flying to the exit this slowly. */
    private static final double ESCAPE_SPEED = 5;

    private static final int JUMP_TICKS = World.TICKS_PER_SECOND;

    private final World world;
    private final Damage damage;
    private final Garrison garrison;
    private final int[] keys;
    private final int boss;
    private final int bossRoom;
    private final int reactor;
    private final int exit;
    private int ticksLeft;
    private int jumpTicks;

    Mission(World world, Damage damage, Garrison garrison, Pickups pickups, Level level, Difficulty difficulty) {
        this.world = world;
        this.damage = damage;
        this.garrison = garrison;
        keys = level.spawns(SpawnKind.KEY).stream()
                .mapToInt(spawn -> pickups.place(
                        new Vector3d(spawn.position()),
                        RaidLook.KEY,
                        0,
                        Objects.requireNonNull(spawn.key()).ordinal(),
                        0,
                        List.of()))
                .toArray();
        boss = room(level, RaidStages.BOSS_ROOM).map(garrison::placeBoss).orElse(Entities.NONE);
        bossRoom = room(level, RaidStages.BOSS_ROOM).map(Room::id).orElse(Integer.MIN_VALUE);
        Vector3fc core =
                openPart(room(level, RaidStages.REACTOR_ROOM).orElseThrow()).centre();
        reactor = world.spawn(new Transform().set(new Vector3d(core)));
        world.appearances.add(reactor).set(RaidLook.REACTOR, 0, 0, REACTOR_RADIUS);
        world.physics
                .colliders
                .add(reactor)
                .set(Shape.sphere(REACTOR_RADIUS), Collider.Response.FIXED, Layers.FIXTURE, 0);
        damage.hulls.add(reactor).set(REACTOR_HULL * garrison.toughness(), 0);
        Vector3fc way = level.spawns(SpawnKind.EXIT).get(0).position();
        exit = world.spawn(new Transform().set(new Vector3d(way)));
        world.appearances.add(exit).set(RaidLook.EXIT, 0, 0, 1);
        double metres = Vectors.length(level.path(core, way).orElseThrow());
        ticksLeft = World.TICKS_PER_SECOND * (int) (difficulty.time * (SPARE_SECONDS + metres / ESCAPE_SPEED));
    }

    /** The part of a room above any dais in its middle. */
    static Bounds openPart(Room room) {
        Vector3f low = new Vector3f(room.bounds().min());
        for (Bounds obstacle : room.obstacles()) {
            Vector3f middle = new Vector3f(room.bounds().centre())
                    .setComponent(1, obstacle.max().y());
            low.y = obstacle.contains(middle) ? Math.max(low.y, middle.y) : low.y;
        }
        return new Bounds(low, room.bounds().max());
    }

    /** Whether a ship placed there would be inside the reactor, or in the room that the boss keeps for its own escorts. */
    boolean crowds(Spawn spawn) {
        return spawn.room() == bossRoom
                || world.position(reactor).distance(new Vector3d(spawn.position())) < 2 * REACTOR_RADIUS;
    }

    Task task() {
        int objective = objective();
        return objective == exit
                ? Task.ESCAPE
                : objective == reactor ? Task.DESTROY_REACTOR : objective == boss ? Task.DESTROY_BOSS : Task.FIND_KEY;
    }

    boolean isLeaving() {
        return jumpTicks > 0;
    }

    Rules.Standing step() {
        if (world.entities.isAlive(boss)) {
            garrison.command(boss);
        }
        if (world.entities.isAlive(reactor)) {
            guardReactor();
            return Rules.Standing.PLAYING;
        }
        if (isLeaving() || world.position(exit).distance(world.position(world.player)) < EXIT_RADIUS) {
            if (jumpTicks++ == 0) {
                world.announce(CoreEvent.LEVEL_CLEARED, world.position(exit), 0);
            }
            return jumpTicks == JUMP_TICKS ? Rules.Standing.LEVEL_CLEARED : Rules.Standing.PLAYING;
        }
        ticksLeft = Math.max(world.godMode ? 1 : 0, ticksLeft - 1);
        if (ticksLeft % World.TICKS_PER_SECOND == 0) {
            world.announce(RaidEvent.COUNTDOWN, world.position(world.player), ticksLeft / World.TICKS_PER_SECOND);
        }
        return ticksLeft == 0 ? Rules.Standing.LOST : Rules.Standing.PLAYING;
    }

    void show(Snapshot snapshot) {
        int objective = objective();
        boolean fought =
                damage.hulls.has(objective) && damage.hulls.get(objective).points < damage.hulls.get(objective).most;
        snapshot.set(RaidGauge.TASK, task().ordinal());
        snapshot.set(CoreGauge.OBJECTIVE, objective);
        snapshot.set(
                RaidGauge.TARGET_HEALTH,
                fought ? RaidRules.percent(damage.hulls.get(objective).points, damage.hulls.get(objective).most) : 0);
        snapshot.set(
                CoreGauge.SECONDS_LEFT,
                objective == exit ? (ticksLeft + World.TICKS_PER_SECOND - 1) / World.TICKS_PER_SECOND : 0);
        snapshot.set(CombatGauge.JUMP, 100 * jumpTicks / JUMP_TICKS);
    }

    void addTo(StateHash hash) {
        hash.add(ticksLeft).add(jumpTicks);
    }

    private int objective() {
        for (int key : keys) {
            if (world.entities.isAlive(key)) {
                return key;
            }
        }
        return world.entities.isAlive(boss) ? boss : world.entities.isAlive(reactor) ? reactor : exit;
    }

    private void guardReactor() {
        boolean shielded = objective() != reactor;
        damage.hulls.get(reactor).armour = shielded ? 1 : 0;
        world.appearances.get(reactor).glow = shielded ? Appearance.FULL_GLOW : 0;
        if (damage.hulls.get(reactor).points <= 0) {
            world.entities.delete(reactor);
            world.appearances.get(exit).glow = Appearance.FULL_GLOW;
            world.announce(RaidEvent.REACTOR_DESTROYED, world.position(reactor), 0);
        }
    }

    private static Optional<Room> room(Level level, String role) {
        return level.rooms().stream().filter(room -> room.role().equals(role)).findFirst();
    }
}
