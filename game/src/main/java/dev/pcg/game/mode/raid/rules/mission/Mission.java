package dev.pcg.game.mode.raid.rules.mission;

import dev.pcg.game.combat.StartingPose;
import dev.pcg.game.engine.ecs.Entities;
import dev.pcg.game.engine.ecs.Transform;
import dev.pcg.game.engine.sim.Flight;
import dev.pcg.game.engine.sim.World;
import dev.pcg.game.mode.raid.rules.content.FoeType;
import dev.pcg.game.mode.raid.rules.content.SetPiece;
import dev.pcg.game.mode.raid.rules.enemy.Foes;
import dev.pcg.game.mode.raid.rules.place.Doors;
import dev.pcg.game.mode.raid.rules.place.FlowField;
import dev.pcg.game.mode.raid.rules.place.Waypoints;
import dev.pcg.game.mode.raid.rules.symbol.RaidLook;
import dev.pcg.game.mode.raid.rules.symbol.Task;
import dev.pcg.level.Spawn;
import dev.pcg.level.SpawnKind;
import java.util.List;
import java.util.Objects;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** One level's goal: the keys, any boss, the reactor, and then the way out. */
public final class Mission {
    /** A plan's key of this name opens only treasure, so it is never the task. */
    private static final String VAULT_KEY = "vault";

    /** If the level's exit is nearer to the reactor than this, the way out is back where the player came in. */
    private static final double SHORTEST_ESCAPE = 65;

    private static final double GATE_BEHIND_START = 6;
    private static final double GATE_RADIUS = 2.5;

    public final int boss;
    public final int reactor;
    public final int exit;

    final int[] keys;

    private final World world;
    private final Doors doors;
    private final Foes foes;
    private final FlowField ways;
    private final List<Spawn> keySpawns;
    private int objective;
    private int keysHeld = -1;

    Mission(World world, Doors doors, Foes foes, Ground ground, Garrison garrison, Spoils spoils) {
        this.world = world;
        this.doors = doors;
        this.foes = foes;
        ways = new FlowField(ground.waypoints, Doors.Traveller.PLAYER);
        keySpawns = ground.level.spawns(SpawnKind.KEY);
        keys = keySpawns.stream().mapToInt(spoils::leaveKey).toArray();
        boss = ground.site
                .boss()
                .flatMap(type -> ground.room(SetPiece.BOSS).map(room -> garrison.placeChief(type, room)))
                .orElse(Entities.NONE);
        reactor = garrison.placeChief(
                FoeType.named(ground.site.layout().reactor()),
                ground.room(SetPiece.REACTOR).orElse(ground.level.exit()));
        update();
        faceTheWayOn(ground.stage.shipRadius());
        exit = world.spawn(new Transform().set(ground.space.ease(wayOut(ground), GATE_RADIUS)));
        world.appearances.add(exit).set(RaidLook.EXIT, 0, 0, 1);
    }

    /** The id of what is to be taken, destroyed or reached next. */
    public int objective() {
        return objective;
    }

    Task task() {
        return objective == exit
                ? Task.ESCAPE
                : objective == reactor ? Task.DESTROY_REACTOR : objective == boss ? Task.DESTROY_BOSS : Task.FIND_KEY;
    }

    /** The way is looked for again only when a key has been taken or the objective is gone. */
    void update() {
        if (keysHeld == doors.keys && world.entities.isAlive(objective)) {
            return;
        }
        keysHeld = doors.keys;
        if (!world.entities.isAlive(reactor)) {
            objective = exit;
            return;
        }
        foes.guard(reactor, world.entities.isAlive(boss));
        int chief = world.entities.isAlive(boss) ? boss : reactor;
        objective = chief;
        for (int i = 0; i < keys.length && objective == chief && !isWithinReach(chief, Doors.SECRET_DETOUR); i++) {
            boolean isWanted =
                    !Objects.requireNonNull(keySpawns.get(i).namedKey()).name().equals(VAULT_KEY);
            if (isWanted && world.entities.isAlive(keys[i]) && isWithinReach(keys[i], Double.POSITIVE_INFINITY)) {
                objective = keys[i];
            }
        }
    }

    /** From the player to the exit, by the doors that they can open. */
    double metresToExit() {
        return metresTo(exit);
    }

    private boolean isWithinReach(int id, double metres) {
        return metresTo(id) < metres;
    }

    private double metresTo(int id) {
        return ways.spread(world.position(id), Double.POSITIVE_INFINITY).metresFrom(world.position(world.player));
    }

    private void faceTheWayOn(double radius) {
        Transform ship = world.transforms.get(world.player);
        Vector3d ahead = ship.forward(new Vector3d()).add(ship.position);
        ways.spread(world.position(objective), Double.POSITIVE_INFINITY)
                .follow(ship.position, radius, Waypoints.NONE, ahead);
        StartingPose.face(ship, ahead);
    }

    private Vector3d wayOut(Ground ground) {
        Vector3d far = new Vector3d(ground.heartOf(ground.level.exit()));
        Transform start = world.transforms.get(world.player);
        Vector3d home = ground.space.shift(
                new Vector3d(start.position), start.forward(new Vector3d()).mul(-GATE_BEHIND_START), Flight.RADIUS);
        FlowField later = new FlowField(ground.waypoints, Doors.Traveller.KEYHOLDER);
        Vector3dc core = world.position(reactor);
        boolean isTooNear =
                later.spread(far, Double.POSITIVE_INFINITY).metresFrom(core) % Doors.SECRET_DETOUR < SHORTEST_ESCAPE;
        return isTooNear && later.spread(home, Double.POSITIVE_INFINITY).metresFrom(core) < Doors.SECRET_DETOUR
                ? home
                : far;
    }
}
