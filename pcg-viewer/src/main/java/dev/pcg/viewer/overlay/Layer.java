package dev.pcg.viewer.overlay;

import dev.pcg.Listener;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * An overlay that can be turned on and off.
 *
 * @param ready null for one that takes time, and so is made only when it is turned on
 */
public record Layer(
        String name,
        String help,
        boolean startsOn,
        @Nullable Overlay ready,
        Function<Listener, Overlay> make) {
    static Layer of(String name, String help, boolean startsOn, Overlay overlay) {
        return new Layer(name, help, startsOn, overlay, listener -> overlay);
    }

    static Layer later(String name, String help, Function<Listener, Overlay> make) {
        return new Layer(name, help, false, null, make);
    }
}
