package dev.pcg.viewer.space;

import java.util.Map;

/** What tests from outside may know of the view of space. */
public final class SpaceTrace {
    private SpaceTrace() {}

    public static String focus(SpaceView space) {
        return space.vista().orElseThrow().focus.name;
    }

    public static void write(SpaceView space, Map<Object, Object> state) {
        space.vista().ifPresent(vista -> {
            Vista.Seen focus = vista.see(vista.focus);
            state.put("focus", vista.focus.name);
            state.put("time", "" + (long) vista.time);
            state.put("meshed", "" + space.hasMeshed(vista.focus));
            state.put("radius", "" + (int) focus.radius());
            vista.all.stream()
                    .filter(seen -> seen.sight().kind != Sight.Kind.ROCK)
                    .forEach(seen -> state.put("at " + seen.sight().name, seen.x() + " " + seen.y() + " 0"));
        });
    }
}
