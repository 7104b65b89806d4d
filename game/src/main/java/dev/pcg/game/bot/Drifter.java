package dev.pcg.game.bot;

import dev.pcg.game.sim.Command;
import dev.pcg.game.sim.Pilot;
import dev.pcg.game.sim.space.DriftRules;

/** The bot in open space. */
record Drifter(DriftRules drift, Skill skill) implements Pilot {
    @Override
    public void steer(Command command) {}
}
