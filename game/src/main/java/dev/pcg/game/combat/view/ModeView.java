package dev.pcg.game.combat.view;

import dev.pcg.game.engine.input.Bindings;
import dev.pcg.game.engine.render.Overlay;
import dev.pcg.game.engine.sim.Event;
import dev.pcg.game.engine.sim.Figure;
import dev.pcg.game.engine.sim.Snapshot;

/** What one mode adds to the view of a level. */
public interface ModeView extends AutoCloseable {
    /** Shows an event that may be one of the mode's own. */
    default void react(Event event) {}

    /** The headline that one of its events makes, or nothing. */
    String news(Event event);

    /** Draws one of the mode's own figures. */
    default void submit(Figure figure) {}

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
