package dev.pcg.game.client;

import dev.pcg.game.client.hud.Cards;
import dev.pcg.game.client.hud.Style;
import dev.pcg.game.client.input.Action;
import dev.pcg.game.client.input.Bindings;
import dev.pcg.game.client.render.Overlay;
import dev.pcg.game.sim.World;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The goal and the controls, at the start of a first run. */
record Hint(String heading, List<String> goal, List<List<String>> controls) {
    static final int TICKS = 22 * World.TICKS_PER_SECOND;

    private static final float WIDTH = 400;

    /** With the controls of flying and fighting, and then any more. */
    static Hint forShooter(String heading, List<String> goal, Bindings bindings, List<List<String>> more) {
        List<List<String>> controls = new ArrayList<>(List.of(
                List.of("Aim", "Mouse"),
                List.of("Fire", bindings.label(Action.FIRE)),
                List.of("Fly", keys(bindings, Action.FORWARD, Action.SLIDE_LEFT, Action.BACK, Action.SLIDE_RIGHT)),
                List.of("Rise, sink", keys(bindings, Action.RISE, Action.SINK)),
                List.of("Roll", keys(bindings, Action.ROLL_LEFT, Action.ROLL_RIGHT)),
                List.of("Map, pause", bindings.label(Action.MAP) + ", Escape")));
        controls.addAll(more);
        return new Hint(heading, goal, controls);
    }

    static String keys(Bindings bindings, Action... actions) {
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
