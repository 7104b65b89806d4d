package dev.pcg.game.mode.raid.rules.mission;

import dev.pcg.game.engine.sim.World;
import dev.pcg.game.mode.raid.rules.symbol.RaidEvent;

/** The scene that follows the last fly-out: the Citadel shakes and bursts, while the ship gets clear. */
public final class Ending {
    public static final int BURST_TICK = 5 * World.TICKS_PER_SECOND;
    public static final int TICKS = 14 * World.TICKS_PER_SECOND;

    private static final int SHAKE_EVERY_TICKS = 24;

    private final World world;
    private int tick;

    Ending(World world) {
        this.world = world;
    }

    /** 0 until it has begun. */
    int tick() {
        return tick;
    }

    /** Returns whether it is over. */
    boolean step() {
        tick++;
        if (tick == BURST_TICK) {
            world.announce(RaidEvent.CITADEL_BURST, world.position(world.player), 0);
        } else if (tick < BURST_TICK && tick % SHAKE_EVERY_TICKS == 0) {
            world.announce(RaidEvent.CITADEL_SHAKEN, world.position(world.player), 0);
        }
        return tick == TICKS;
    }
}
