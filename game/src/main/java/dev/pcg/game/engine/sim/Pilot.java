package dev.pcg.game.engine.sim;

/** Whoever flies the ship: a person, the bot or a replay. */
public interface Pilot {
    Pilot IDLE = command -> {};

    /** Fills in the next tick's command, which starts out empty. */
    void steer(Command command);
}
