package dev.pcg.game.mode.raid.rules.mission;

import dev.pcg.game.combat.CombatEvent;
import dev.pcg.game.engine.ecs.Directions;
import dev.pcg.game.engine.ecs.StateHash;
import dev.pcg.game.engine.ecs.Transform;
import dev.pcg.game.engine.sim.Appearance;
import dev.pcg.game.engine.sim.CoreEvent;
import dev.pcg.game.engine.sim.Flight;
import dev.pcg.game.engine.sim.Rules;
import dev.pcg.game.engine.sim.World;
import dev.pcg.game.mode.raid.rules.content.Cause;
import dev.pcg.game.mode.raid.rules.content.Hazard;
import dev.pcg.game.mode.raid.rules.content.Site;
import dev.pcg.game.mode.raid.rules.content.Tuning;
import dev.pcg.game.mode.raid.rules.fight.Battlefield;
import dev.pcg.game.mode.raid.rules.place.OpenSpace;
import dev.pcg.game.mode.raid.rules.symbol.RaidEvent;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;

/** From the reactor's end to the ship's: the countdown, the quakes, and the flight out through the gate. */
final class Meltdown {
    private static final Tuning.Meltdown TUNING = Tuning.RUN.meltdown();
    private static final int FLY_OUT_TICKS = (int) (TUNING.flyOutSeconds() * World.TICKS_PER_SECOND);
    private static final int QUAKE_TICKS = (int) (TUNING.quakeSeconds() * World.TICKS_PER_SECOND);

    /** The gate takes the ship over from so far away. */
    private static final double GATE_PULL = 9;

    private static final double FLY_OUT_RESPONSE = 2.5;
    private static final int BLAST_EVERY_TICKS = 14;
    private static final int BLAST_RADIUS = 6;
    private static final double BLAST_BEHIND = 9;
    private static final double SHOVE = 0.35;
    private static final double ROCK_LEAD_SECONDS = 1.1;
    private static final double ROCK_SCATTER = 3;
    private static final int HARDEST_QUAKE = 10;

    /** A way that cannot be measured is taken to be so long. */
    private static final double LONGEST_WAY = 600;

    private final World world;
    private final Battlefield field;
    private final OpenSpace space;
    private final int exit;
    private final int ticksGiven;
    private final @Nullable Ending ending;
    private final Vector3d way = new Vector3d();
    private final Vector3d point = new Vector3d();
    private final Vector3d scratch = new Vector3d();
    private int ticksLeft;
    private int flyOutTicks;

    /** It starts at once. The time is a multiple of the usual. */
    Meltdown(World world, Battlefield field, Mission mission, Site site, double time) {
        this.world = world;
        this.field = field;
        space = new OpenSpace(world);
        exit = mission.exit;
        ending = site.isLast() ? new Ending(world) : null;
        double metres = Math.min(LONGEST_WAY, mission.metresToExit());
        ticksGiven = World.TICKS_PER_SECOND * (int) (time * (TUNING.spareSeconds() + metres / TUNING.escapeSpeed()));
        ticksLeft = ticksGiven;
        world.appearances.get(exit).glow = Appearance.FULL_GLOW;
        world.announce(RaidEvent.REACTOR_DESTROYED, world.position(mission.reactor), 0);
    }

    int secondsLeft() {
        return (ticksLeft + World.TICKS_PER_SECOND - 1) / World.TICKS_PER_SECOND;
    }

    boolean isFlyingOut() {
        return flyOutTicks > 0;
    }

    int flyOutPercent() {
        return endingTick() > 0 ? 0 : 100 * flyOutTicks / FLY_OUT_TICKS;
    }

    int endingTick() {
        return ending == null ? 0 : ending.tick();
    }

    Rules.Standing step() {
        if (ending != null && flyOutTicks == FLY_OUT_TICKS) {
            return ending.step() ? Rules.Standing.LEVEL_CLEARED : Rules.Standing.PLAYING;
        }
        Vector3dc ship = world.position(world.player);
        Vector3dc gate = world.position(exit);
        if (isFlyingOut() || (ship.distance(gate) < GATE_PULL && field.doors.isInSight(ship, gate))) {
            return flyOut();
        }
        ticksLeft = Math.max(world.godMode ? 1 : 0, ticksLeft - 1);
        if (ticksLeft % World.TICKS_PER_SECOND == 0) {
            world.announce(RaidEvent.COUNTDOWN, ship, ticksLeft / World.TICKS_PER_SECOND);
        }
        if (ticksLeft % QUAKE_TICKS == 0) {
            quake();
        }
        field.harm.tally.lastCause = ticksLeft == 0 ? Cause.MELTDOWN : field.harm.tally.lastCause;
        return ticksLeft == 0 ? Rules.Standing.LOST : Rules.Standing.PLAYING;
    }

    void addTo(StateHash hash) {
        hash.add(ticksLeft).add(flyOutTicks).add(endingTick());
    }

    /** Each shoves the ship harder than the last, and loosens a rock over where it is heading. */
    private void quake() {
        int strength = HARDEST_QUAKE - (HARDEST_QUAKE - 1) * ticksLeft / ticksGiven;
        Vector3d velocity = world.velocity(world.player);
        velocity.mul(ROCK_LEAD_SECONDS, way).fma(ROCK_SCATTER, world.rng.unitVector(scratch));
        field.hazards.place(Hazard.ROCK, space.shift(point.set(world.position(world.player)), way, Flight.RADIUS), way);
        velocity.fma(SHOVE * strength, world.rng.unitVector(scratch));
        world.announce(RaidEvent.QUAKE, world.position(world.player), strength);
    }

    private Rules.Standing flyOut() {
        Transform ship = world.transforms.get(world.player);
        Vector3dc gate = world.position(exit);
        if (flyOutTicks++ == 0) {
            field.harm.sparesPlayer = true;
            world.announce(RaidEvent.FLY_OUT, gate, 0);
            world.announce(CoreEvent.LEVEL_CLEARED, gate, 0);
        }
        gate.sub(ship.position, world.velocity(world.player)).mul(FLY_OUT_RESPONSE);
        if (ship.position.distance(gate) > Flight.RADIUS) {
            ship.turnToward(
                    ship.forward(point),
                    Directions.between(ship.position, gate, way),
                    FLY_OUT_RESPONSE * World.TICK_SECONDS,
                    scratch);
        }
        if (flyOutTicks % BLAST_EVERY_TICKS == 0) {
            ship.forward(way).mul(-BLAST_BEHIND).fma(ROCK_SCATTER, world.rng.unitVector(scratch));
            world.announce(CombatEvent.BLAST, space.shift(point.set(ship.position), way, 0), BLAST_RADIUS);
        }
        return flyOutTicks == FLY_OUT_TICKS && ending == null ? Rules.Standing.LEVEL_CLEARED : Rules.Standing.PLAYING;
    }
}
