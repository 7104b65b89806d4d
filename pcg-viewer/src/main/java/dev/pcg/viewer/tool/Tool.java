package dev.pcg.viewer.tool;

import dev.pcg.gl.Box;
import dev.pcg.gl.Lines;
import dev.pcg.viewer.camera.Viewport;
import dev.pcg.viewer.scene.PreparedScene;
import dev.pcg.viewer.work.Worker;
import java.util.List;

/** A mode with a button in the toolbar. At most one is open, and only that one draws or is asked about input. */
public interface Tool extends AutoCloseable {
    /** The text and id of its button. */
    String name();

    /** Shown over its button. */
    String help();

    /** Its button is there only for scenes that suit it, and it is left when one does not. */
    boolean suits(PreparedScene scene);

    default void enter() {}

    default void leave() {}

    /** Told of each new scene, whether or not it is open. */
    default void adopt(PreparedScene scene) {}

    /** The width of its pane, which takes the place of the recipe's panel; 0 if it has none. */
    default float paneWidth(Box window) {
        return 0;
    }

    /** Whether the view takes the whole window just now, with no panel or toolbar. */
    default boolean fillsWindow() {
        return false;
    }

    /** Whether its pane has the details of what is selected, so that the legend and the pacing curve make way. */
    default boolean hidesLegend() {
        return false;
    }

    /** Whether it draws over the whole view just now, so that the scene need not be drawn. */
    default boolean hidesScene() {
        return false;
    }

    /** Brings all that it draws into view. */
    default void frameAll() {}

    default void drawPane(Box pane) {}

    /** The part of the view where icons and labels may go. */
    default Box uncovered(Box view) {
        return view;
    }

    /** Draws flat marks and widgets on the view, under the toolbar and messages. */
    default void drawOver(Viewport view) {}

    /** Drawn in the scene, and through its walls. The scene is drawn again when these are other objects than before. */
    default List<Lines> lines() {
        return List.of();
    }

    /** Asked before the shortcuts, unless text is being typed; true keeps this frame's key from them. */
    default boolean takeKey() {
        return false;
    }

    /** Asked once a frame, after the widgets; true keeps this frame's mouse and held keys from the camera and picking. */
    default boolean takeMouse(Viewport view, float seconds) {
        return false;
    }

    /** Whether it needs another frame though nothing happens. */
    default boolean isMoving() {
        return false;
    }

    /** Its own jobs, whose results the window's loop collects. */
    default List<Worker> workers() {
        return List.of();
    }

    @Override
    default void close() {}
}
