package dev.pcg.game.engine.client;

import dev.pcg.game.engine.sim.Snapshot;

/** One stage as it is seen, with its gauges. It knows only snapshots, so it serves play, replays and pictures alike. */
public interface Scenery extends AutoCloseable {

    /** Takes in the time that has passed, which may be none, and its events. */
    void advance(Snapshot view, double seconds, Viewpoint viewpoint);

    /** Takes in a tick that is not shown. */
    default void skip(Snapshot view) {}

    /** Empties its map, which {@link #skip} can then fill again. */
    default void forgetMap() {}

    /** Places the camera and submits the frame. */
    void draw(Snapshot view, Viewpoint viewpoint, boolean withHud);

    /** Waits for any detail that is made in the background, as a picture should have it all. */
    default void settle() {}

    /** By steps of the mouse's wheel. */
    void zoom(double steps);

    @Override
    void close();
}
