package dev.pcg.game.engine.replay;

import dev.pcg.data.BadInputException;
import dev.pcg.game.engine.sim.Channel;
import dev.pcg.game.engine.sim.Command;
import dev.pcg.game.engine.sim.Mode;
import dev.pcg.game.engine.sim.Pilot;
import dev.pcg.game.engine.sim.Simulation;
import java.nio.ByteBuffer;
import java.util.Base64;

/** Gives a save's commands to a simulation that starts at its checkpoint, and tells whether they led to where it was left. */
public final class CatchUp implements Pilot {
    private final Simulation simulation;
    private final Save.Since since;
    private final CommandCodec codec;
    private VarInts commands = new VarInts();
    private boolean isUsable;

    public CatchUp(Simulation simulation, Save.Since since) {
        this.simulation = simulation;
        this.since = since;
        codec = new CommandCodec(simulation.setup().mode());
        try {
            commands = new VarInts(
                    ReplayChunk.inflate(ByteBuffer.wrap(Base64.getDecoder().decode(since.commands())))
                            .orElseThrow(Replay::damaged));
            isUsable = since.rules() == Mode.RULES_REVISION;
        } catch (IllegalArgumentException damaged) {
            isUsable = false;
        }
    }

    /** 0 once it has arrived, or can go no further. The commands that were saved never lead out of their level. */
    public int ticksLeft() {
        boolean hasLeft = simulation.isOver() || (simulation.tick() > 0 && simulation.needsLoading());
        return isUsable && !hasLeft ? since.ticks() - simulation.tick() : 0;
    }

    /** From 0 to 1. */
    public double progress() {
        return (double) simulation.tick() / Math.max(1, since.ticks());
    }

    /** If it has not when no ticks are left, the simulation is of no use, and the run must go on from the checkpoint. */
    public boolean hasArrived() {
        return simulation.tick() == since.ticks() && simulation.stateHash() == since.hash();
    }

    @Override
    public void steer(Command command) {
        try {
            codec.read(commands, Channel.ALL.size(), command);
        } catch (BadInputException damaged) {
            isUsable = false;
        }
    }
}
