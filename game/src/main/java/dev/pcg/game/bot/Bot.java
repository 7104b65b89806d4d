package dev.pcg.game.bot;

import dev.pcg.game.sim.Command;
import dev.pcg.game.sim.Pilot;
import dev.pcg.game.sim.Simulation;
import dev.pcg.game.sim.space.DriftRules;

/** Plays any mode, through a player's commands alone. */
public final class Bot implements Pilot {
    private final Simulation simulation;
    private final Pilot inLevels;
    private final Pilot inSpace;

    public Bot(Simulation simulation) {
        this(simulation, Skill.NORMAL);
    }

    public Bot(Simulation simulation, Skill skill) {
        this.simulation = simulation;
        inLevels = new Fighter(simulation, skill);
        inSpace = simulation.rules() instanceof DriftRules drift
                ? new Drifter(drift, skill)
                : new Captain(simulation, skill);
    }

    @Override
    public void steer(Command command) {
        (simulation.stage().isLevel() ? inLevels : inSpace).steer(command);
    }
}
