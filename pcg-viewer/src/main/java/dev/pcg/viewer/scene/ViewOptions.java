package dev.pcg.viewer.scene;

import dev.pcg.cli.window.Viewer;
import dev.pcg.level.Level;
import dev.pcg.level.Room;
import dev.pcg.mesh.Bounds;
import dev.pcg.viewer.mesh.LitData;
import dev.pcg.viewer.overlay.LevelOverlays;
import dev.pcg.viewer.overlay.Overlay;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** How the scene is shown. None of it changes the result. */
public final class ViewOptions {
    public static final int ALL_FLOORS = -1;

    public record Heights(float bottom, float ceiling) {
        public static final Heights ALL = new Heights(-Float.MAX_VALUE, Float.MAX_VALUE);

        /** A room goes by a little above its floor, as a pit may reach below its storey and a vault above. */
        public boolean holds(Bounds bounds) {
            float height = bounds.min().y() + 0.2f * bounds.size().y();
            return height >= bottom && height <= ceiling;
        }
    }

    /**
     * A level as one who walks it has left it.
     *
     * @param leaves its doors, for when no kit supplies them
     * @param lifts by the index of a door's or key's marker, the metres that it has risen; infinite if it is gone
     */
    public record Walked(LitData leaves, Map<Integer, Float> lifts) {}

    public Viewer.Style style;
    public boolean diagonals;
    public boolean grid = true;
    public boolean flying;
    /** The share of the scene's height that is drawn. */
    public double slice = 1;
    /** The one floor of a level that is drawn. */
    public int floor = ALL_FLOORS;

    public Overlay.@Nullable Thing selected;
    public @Nullable Walked walked;

    private List<Storey> storeys = List.of();
    private @Nullable Bounds bounds;

    public ViewOptions(Viewer.Style style) {
        this.style = style;
    }

    /** A room stays selected if the new scene has one of its title. */
    public void adopt(PreparedScene scene) {
        bounds = scene.mesh() == null ? null : scene.mesh().report().bounds();
        storeys = scene.level().map(Storey::of).orElse(List.of());
        floor = Math.min(floor, storeys.size() - 1);
        String title = selected != null && selected.icon() == null ? selected.title() : "";
        selected = null;
        scene.level()
                .ifPresent(level -> level.rooms().stream()
                        .filter(room -> LevelOverlays.titleOf(room).equals(title))
                        .findFirst()
                        .ifPresent(room -> selectRoom(level, room)));
    }

    public Optional<Room> selectedRoom(Level level) {
        return level.rooms().stream()
                .filter(room -> selected != null && room.bounds().equals(selected.bounds()))
                .findFirst();
    }

    public void selectRoom(Level level, Room room) {
        selected = LevelOverlays.thingOf(room, level);
    }

    public List<Storey> storeys() {
        return storeys;
    }

    /** The one that is drawn, if just one is. */
    public Optional<Storey> storey() {
        return floor == ALL_FLOORS && storeys.size() != 1
                ? Optional.empty()
                : Optional.of(storeys.get(Math.max(0, floor)));
    }

    /** All floors come below the lowest. */
    public void stepFloor(int by) {
        floor = Math.max(ALL_FLOORS, Math.min(storeys.size() - 1, floor + by));
    }

    /** The heights that the slice and the choice of a floor leave on show. */
    public Heights heights() {
        if (walked != null) {
            return Heights.ALL;
        }
        float ceiling = slice < 1 && bounds != null
                ? bounds.min().y() + (float) slice * bounds.size().y()
                : Float.MAX_VALUE;
        return storey().map(own -> new Heights(own.bottom(), Math.min(ceiling, own.top())))
                .orElse(new Heights(-Float.MAX_VALUE, ceiling));
    }

    /** Equal whenever the scene would look the same. */
    public List<Object> look() {
        return List.of(
                style, diagonals, grid, slice, floor, Optional.ofNullable(selected), Optional.ofNullable(walked));
    }
}
