package dev.pcg.game.engine.bot;

import dev.pcg.game.engine.sim.Command;
import dev.pcg.game.engine.sim.Mode;
import dev.pcg.game.engine.sim.Pilot;
import dev.pcg.game.engine.sim.Simulation;
import dev.pcg.game.engine.sim.Skill;
import org.jspecify.annotations.Nullable;

/** Plays any mode, through a player's commands alone. */
public final class Bot implements Pilot {
    private final Simulation simulation;
    private final Mode mode;
    private final Pilot own;
    private final Skill skill;

    /** Made for each excursion, as it holds on to the level. */
    private @Nullable Pilot asGuest;

    public Bot(Simulation simulation) {
        this(simulation, Skill.NORMAL);
    }

    public Bot(Simulation simulation, Skill skill) {
        this.simulation = simulation;
        mode = simulation.setup().mode();
        this.skill = skill;
        own = mode.bot(simulation, skill);
    }

    @Override
    public void steer(Command command) {
        Mode inCharge = mode.inChargeOf(simulation.stage());
        if (inCharge.equals(mode)) {
            asGuest = null;
            own.steer(command);
        } else {
            asGuest = asGuest == null ? inCharge.bot(simulation, skill) : asGuest;
            asGuest.steer(command);
        }
    }
}
