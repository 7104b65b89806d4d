package dev.pcg.game.client;

import dev.pcg.data.BadInputException;
import dev.pcg.game.content.Stage;
import dev.pcg.game.sim.Snapshot;
import dev.pcg.planet.Asteroid;
import dev.pcg.space.Galaxy;

/** One stage as it is seen, with its gauges. It knows only snapshots, so it serves play, replays and pictures alike. */
interface Scenery extends AutoCloseable {
    static Scenery of(Client client, Stage stage, String seed) {
        if (stage.isLevel()) {
            return new LevelScenery(client, stage, seed);
        }
        if (stage.setting() instanceof Galaxy galaxy) {
            return new DriftScenery(client, stage, galaxy, seed);
        }
        if (stage.setting() instanceof Asteroid home) {
            return new CampaignScenery(client, stage, home);
        }
        throw new BadInputException("a stage cannot be set in the result of "
                + stage.setting().recipe().generator().id());
    }

    /** Takes in the time that has passed, which may be none, and its events. */
    void advance(Snapshot view, double seconds, Viewpoint viewpoint);

    /** Takes in a tick that is not shown. */
    default void skip(Snapshot view) {}

    /** Places the camera and submits the frame. */
    void draw(Snapshot view, Viewpoint viewpoint, boolean withHud);

    /** Waits for any detail that is made in the background, as a picture should have it all. */
    default void settle() {}

    /** By steps of the mouse's wheel. */
    void zoom(double steps);

    @Override
    void close();
}
