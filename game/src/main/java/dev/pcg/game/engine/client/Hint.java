package dev.pcg.game.engine.client;

import dev.pcg.game.engine.input.Action;
import dev.pcg.game.engine.input.Bindings;
import dev.pcg.game.engine.render.Overlay;
import dev.pcg.game.engine.sim.World;
import dev.pcg.game.engine.ui.Cards;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The goal and the controls, at the start of a first run. */
public record Hint(String heading, List<String> goal, List<List<String>> controls) {
    static final int TICKS = 22 * World.TICKS_PER_SECOND;

    private static final float WIDTH = 400;

    public static String keys(Bindings bindings, Action... actions) {
        return Stream.of(actions).map(bindings::label).collect(Collectors.joining(", "));
    }

    void draw(Overlay overlay, int tick) {
        List<List<String>> rows = Stream.concat(
                        Stream.concat(goal.stream(), Stream.of("")).map(List::of), controls.stream())
                .toList();
        Cards.table(overlay, "hint", heading, rows, -1, WIDTH, 0, 132).at(24, 96, (TICKS - tick) / 60f);
    }

    /** At the side, as a mode's objective is in the middle. */
    static void drawForMap(Overlay overlay, Bindings bindings) {
        List<List<String>> rows = List.of(
                List.of("Turn", "Mouse"),
                List.of("Zoom", keys(bindings, Action.FORWARD, Action.BACK)),
                List.of("Close", bindings.label(Action.MAP)));
        Cards.table(overlay, "map keys", "MAP", rows, -1, 210, 0, 64).at(24, 96, 1);
    }
}
