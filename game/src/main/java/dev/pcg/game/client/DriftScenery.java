package dev.pcg.game.client;

import dev.pcg.game.content.Stage;
import dev.pcg.game.sim.Snapshot;
import dev.pcg.space.Galaxy;

/** Open space. */
record DriftScenery(Client client, Stage stage, Galaxy galaxy, String seed) implements Scenery {
    @Override
    public void advance(Snapshot view, double seconds, Viewpoint viewpoint) {}

    @Override
    public void draw(Snapshot view, Viewpoint viewpoint, boolean withHud) {}

    @Override
    public void zoom(double steps) {}

    @Override
    public void close() {}
}
