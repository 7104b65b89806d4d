package dev.pcg.game.engine.client;

import dev.pcg.game.engine.input.Bindings;
import dev.pcg.game.engine.sim.Channel;
import dev.pcg.game.engine.sim.Command;
import dev.pcg.game.engine.sim.CoreOrder;
import dev.pcg.game.engine.sim.Setup;
import dev.pcg.game.engine.ui.Menu;
import java.util.List;
import java.util.Optional;

/** What a person has in one mode, besides flying and watching. Its defaults are those of a plain shooter. */
public interface Controller {
    /** Takes each press or release while the run is in charge. */
    default void handle() {}

    /** Opens any menu that is due, and draws what only a live run has. */
    default void frame() {}

    /** Fills in a tick's command, which the hands have already had. */
    default void steer(Command command) {}

    /** Seconds of the run to one of the clock. Every step is the same length at any speed, so replays hold. */
    default double speed() {
        return 1;
    }

    default boolean capturesMouse() {
        return true;
    }

    /** With none, the map's key switches the camera. */
    default boolean hasMap() {
        return true;
    }

    /** Whether a command does more than look. A run that was only looked at leaves no save. */
    default boolean isPlay(Command command) {
        return command.order() != CoreOrder.NONE
                || Channel.ALL.stream()
                        .anyMatch(channel -> channel != Channel.NO_LEVELLING && command.get(channel) != 0);
    }

    /** The run that a finished one leads on to. */
    default Optional<Setup> sequel() {
        return Optional.empty();
    }

    /** More for the pause menu. */
    default List<Menu.Entry> pauseEntries() {
        return List.of();
    }

    Hint hint(Bindings bindings);

    /** For the end of the run. */
    Report report();
}
