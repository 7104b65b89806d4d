package dev.pcg.game.combat.view;

import dev.pcg.game.engine.ecs.Transform;
import dev.pcg.game.engine.input.Bindings;
import dev.pcg.game.engine.render.Overlay;
import dev.pcg.game.engine.sim.Event;
import dev.pcg.game.engine.sim.Figure;
import dev.pcg.game.engine.sim.Snapshot;
import dev.pcg.gl.render.Tint;

/** What one mode adds to the view of a level. */
public interface ModeView extends AutoCloseable {
    /** Shows an event that may be one of the mode's own. */
    default void react(Event event) {}

    /** The headline that one of its events makes, or nothing. */
    String news(Event event);

    /** Takes in the time that has passed, after its events. */
    default void advance(Snapshot view, double seconds) {}

    /** Called at a steady rate, for smoke and weather. */
    default void emitTrails(Snapshot view) {}

    /** What the light of the level's lamps is multiplied by. */
    default Tint lampFilter(Snapshot view) {
        return Tint.WHITE;
    }

    /** Draws the mode's own figures, after the walls. */
    default void submit(Snapshot view) {}

    /** Draws what is round the player's eye. */
    default void submitCockpit(Transform ship, Snapshot view) {}

    /** Whether the mode has the camera, in place of the cockpit and the chase. */
    default boolean isCutscene(Snapshot view) {
        return false;
    }

    /** Places the camera for a cutscene. */
    default void direct(Transform camera, Transform ship, Snapshot view) {}

    /** Draws any words that go with a cutscene. */
    default void drawCaptions(Overlay overlay, Snapshot view) {}

    /** Whether a figure gets an enemy's brackets. */
    default boolean isEnemy(Figure figure) {
        return false;
    }

    /** Whether one of its figures stays on the map once it has been seen. */
    default boolean isMarked(Figure figure) {
        return false;
    }

    /** Draws such a figure on the map. */
    default void mark(Figure figure) {}

    void drawGauges(Overlay overlay, Snapshot view, Bindings bindings);

    @Override
    default void close() {}
}
