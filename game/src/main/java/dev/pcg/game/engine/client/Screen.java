package dev.pcg.game.engine.client;

/** What fills the window and takes the input. */
public interface Screen extends AutoCloseable {
    /** Called for each press or release, and at least once a frame. */
    void handle();

    /** Moves time on, and submits the frame. Under a menu or the console it is not in charge. */
    void frame(boolean inCharge);

    default boolean capturesMouse() {
        return false;
    }

    @Override
    default void close() {}
}
