package dev.pcg.game.engine.client;

import dev.pcg.game.engine.input.Action;
import dev.pcg.game.engine.input.Bindings;
import dev.pcg.game.engine.render.Overlay;
import dev.pcg.game.engine.sim.World;
import dev.pcg.game.engine.ui.Cards;
import dev.pcg.game.engine.ui.Style;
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
        Cards.table(overlay, "hint", heading, rows, -1, WIDTH, 0, 120).at(24, 96, (TICKS - tick) / 60f);
    }

    static void drawForMap(Overlay overlay, Bindings bindings) {
        String keys = "Mouse turns  ·  " + bindings.label(Action.FORWARD) + " and " + bindings.label(Action.BACK)
                + " zoom  ·  " + bindings.label(Action.MAP) + " closes";
        Style.label(overlay, "map", "MAP", 400, 0.5f, 22, Style.TEXT).at(overlay.width() / 2 - 200, 22, 1);
        Style.label(overlay, "map keys", keys, 400, 0.5f, 13, Style.FAINT).at(overlay.width() / 2 - 200, 54, 1);
    }
}
