package dev.pcg.game.engine.bot;

import dev.pcg.game.engine.sim.Command;
import dev.pcg.game.engine.sim.Mode;
import dev.pcg.game.engine.sim.Pilot;
import dev.pcg.game.engine.sim.Simulation;
import dev.pcg.game.engine.sim.Skill;

/** Plays any mode, through a player's commands alone. */
public final class Bot implements Pilot {
    private final Simulation simulation;
    private final Mode mode;
    private final Pilot own;
    private final Pilot asGuest;

    public Bot(Simulation simulation) {
        this(simulation, Skill.NORMAL);
    }

    public Bot(Simulation simulation, Skill skill) {
        this.simulation = simulation;
        mode = simulation.setup().mode();
        own = mode.bot(simulation, skill);
        Mode guest = mode.guest();
        asGuest = guest == null ? own : guest.bot(simulation, skill);
    }

    @Override
    public void steer(Command command) {
        (mode.inChargeOf(simulation.stage()).equals(mode) ? own : asGuest).steer(command);
    }
}
