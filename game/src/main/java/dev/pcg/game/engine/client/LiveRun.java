package dev.pcg.game.engine.client;

import dev.pcg.game.engine.sim.Order;
import dev.pcg.game.engine.sim.Simulation;
import java.util.function.ObjIntConsumer;

/**
 * What a mode's controller has of the run that a person is playing.
 *
 * @param orders gives one with the next tick, or at once if it pauses the world
 */
public record LiveRun(
        Client client, Simulation simulation, Presenter presenter, SaveSlot slot, ObjIntConsumer<Order> orders) {}
