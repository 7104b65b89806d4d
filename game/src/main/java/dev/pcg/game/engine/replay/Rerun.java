package dev.pcg.game.engine.replay;

import dev.pcg.game.engine.sim.Command;
import dev.pcg.game.engine.sim.Pilot;
import dev.pcg.game.engine.sim.Simulation;
import java.util.Optional;

/** Gives a replay's commands to a new simulation, and checks each tick against the recording. */
public final class Rerun implements Pilot, Run.Observer {
    private final Replay replay;
    private final Run run;
    private final CommandCodec codec;
    private VarInts commands = new VarInts();
    private int block = -1;
    private int blockEnd;
    private int differingTick;

    public Rerun(Replay replay) {
        this.replay = replay;
        codec = new CommandCodec(replay.setup().mode());
        run = new Run(new Simulation(replay.setup()), this, this);
        differingTick = replay.hasTodaysRules() ? 0 : 1;
    }

    public Run run() {
        return run;
    }

    /** Whether the commands are used up, or the simulation has left the recording. */
    public boolean isOver() {
        return differingTick > 0 || run.simulation().tick() == replay.ticks();
    }

    /** Names the first tick that differs, if one has. */
    public Optional<String> difference() {
        return differingTick > 0 ? Optional.of(replay.describeDifference(differingTick)) : Optional.empty();
    }

    @Override
    public void steer(Command command) {
        if (run.simulation().tick() == blockEnd) {
            Replay.Block next = replay.blocks.get(++block);
            commands = new VarInts(next.commands().unpack());
            blockEnd = next.endTick();
            codec.forget();
        }
        codec.read(commands, replay.channels, command);
    }

    @Override
    public void saw(Simulation simulation, Command command) {
        if (commands.take() != (short) simulation.stateHash()
                || (simulation.tick() == blockEnd && commands.take() != simulation.stateHash())
                || (simulation.isOver() && simulation.tick() < replay.ticks())) {
            differingTick = simulation.tick();
        }
    }
}
