package dev.pcg.game.client;

import dev.pcg.game.client.input.Bindings;
import dev.pcg.game.sim.Simulation;
import dev.pcg.game.sim.space.DriftRules;
import java.util.List;

/** What a person has in open space. */
record DriftDeck(Client client, Simulation simulation, DriftRules drift, Showing showing) implements Deck {
    @Override
    public Hint hint(Bindings bindings) {
        return new Hint("DRIFT", List.of(), List.of());
    }

    @Override
    public Report report() {
        return new Report("Adrift", "", List.of());
    }
}
