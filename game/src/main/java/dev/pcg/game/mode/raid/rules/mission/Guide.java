package dev.pcg.game.mode.raid.rules.mission;

import dev.pcg.game.engine.ecs.Entities;
import dev.pcg.game.engine.ecs.StateHash;
import dev.pcg.game.engine.ecs.Transform;
import dev.pcg.game.engine.sim.World;
import dev.pcg.game.mode.raid.rules.content.Tuning;
import dev.pcg.game.mode.raid.rules.place.Doors;
import dev.pcg.game.mode.raid.rules.place.FlowField;
import dev.pcg.game.mode.raid.rules.place.Waypoints;
import dev.pcg.game.mode.raid.rules.symbol.RaidEvent;
import dev.pcg.game.mode.raid.rules.symbol.RaidLook;
import java.util.BitSet;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** A trail of lights toward the objective. It shows when it is asked for, when the player is lost, and in the meltdown. */
final class Guide {
    private static final int LIGHTS = 8;
    private static final int REFRESH_TICKS = 10;
    private static final int SPREAD_TICKS = 6 * REFRESH_TICKS;

    private final World world;
    private final Ground ground;
    private final FlowField ways;
    private final BitSet visited;

    /** By the number of steps from its waypoint to the goal, so that each stays where it is while the player moves on. */
    private final int[] lights = new int[LIGHTS];

    private final Transform pose = new Transform();
    private final Vector3d heading = new Vector3d();
    private double idleSeconds;
    private double shownSeconds;
    private int lastDeeds;
    private int lastObjective;
    private int marked;
    private int ticks;

    Guide(World world, Ground ground) {
        this.world = world;
        this.ground = ground;
        ways = new FlowField(ground.waypoints, Doors.Traveller.PLAYER);
        visited = new BitSet(ground.waypoints.count());
    }

    /** The figure for the marker to point at, or {@link Entities#NONE} while the way is not shown. */
    int marked() {
        return marked;
    }

    void toggle() {
        if (shownSeconds > 0) {
            shownSeconds = 0;
        } else {
            show();
        }
    }

    /** The player is lost if they have seen nowhere new for a while, and their deeds, which any progress adds to, are the same. */
    void step(int objective, int playerNode, int deeds, boolean isUrgent) {
        boolean isNew = playerNode != Waypoints.NONE && !visited.get(playerNode);
        if (isNew) {
            visited.set(playerNode);
        }
        idleSeconds = isNew || deeds != lastDeeds || shownSeconds > 0 ? 0 : idleSeconds + World.TICK_SECONDS;
        lastDeeds = deeds;
        shownSeconds = Math.max(0, shownSeconds - World.TICK_SECONDS);
        if (shownSeconds == 0 && (isUrgent || idleSeconds > Tuning.RUN.guide().lostSeconds())) {
            show();
        }
        if (shownSeconds == 0) {
            marked = Entities.NONE;
            putOut(0, 0);
        } else if (ticks++ % REFRESH_TICKS == 0 || objective != lastObjective) {
            if (ticks % SPREAD_TICKS == 1 || objective != lastObjective) {
                ways.spread(world.position(objective), Double.POSITIVE_INFINITY);
            }
            lastObjective = objective;
            lay(objective, playerNode);
        }
    }

    void addTo(StateHash hash) {
        hash.add(idleSeconds).add(shownSeconds);
    }

    private void show() {
        shownSeconds = Tuning.RUN.guide().shownSeconds();
        ticks = 0;
        world.announce(RaidEvent.GUIDE_SHOWN, world.position(world.player), 0);
    }

    private void lay(int objective, int playerNode) {
        int furthest = ways.follow(world.position(world.player), ground.stage.shipRadius(), playerNode, heading);
        int steps = 0;
        for (int node = furthest == Waypoints.NONE ? furthest : playerNode;
                node != Waypoints.NONE;
                node = ways.next(node)) {
            steps++;
        }
        marked = objective;
        int count = Math.max(0, Math.min(LIGHTS, steps - 1));
        for (int i = 0, node = playerNode; i < count; i++) {
            node = ways.next(node);
            int slot = (steps - 1 - i) % LIGHTS;
            Vector3dc at = ground.waypoints.position(node);
            if (!world.entities.isAlive(lights[slot])
                    || world.position(lights[slot]).distanceSquared(at) > 0) {
                world.entities.delete(lights[slot]);
                lights[slot] = world.spawn(pose.set(at));
                world.appearances.add(lights[slot]);
            }
            world.appearances.get(lights[slot]).set(RaidLook.GUIDE, 0, i, 1);
            marked = (i == 0 || node == furthest) && ways.next(furthest) != Waypoints.NONE ? lights[slot] : marked;
        }
        putOut(steps - 1, count);
    }

    /** Keeps only so many lights, counting down from a number of steps. */
    private void putOut(int first, int kept) {
        for (int i = kept; i < LIGHTS; i++) {
            world.entities.delete(lights[Math.floorMod(first - i, LIGHTS)]);
        }
    }
}
