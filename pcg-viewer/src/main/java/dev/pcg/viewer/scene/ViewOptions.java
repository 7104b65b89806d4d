package dev.pcg.viewer.scene;

import dev.pcg.cli.window.Viewer;
import dev.pcg.level.Level;
import dev.pcg.level.Room;
import dev.pcg.level.dungeon.DungeonLevel;
import dev.pcg.level.relief.Relief;
import dev.pcg.level.relief.ReliefStyle;
import dev.pcg.mesh.Bounds;
import dev.pcg.viewer.overlay.Overlay;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** How the scene is shown. None of it changes the result. */
public final class ViewOptions {
    public static final int ALL_FLOORS = -1;

    /** Of the height of a floor: below its deepest pit, and above the ceilings of the floor under it. */
    private static final float FLOOR_DEPTH = (float) ((Relief.MOST_TIERS + 0.5) * ReliefStyle.TIER);

    public record Heights(float bottom, float ceiling) {
        public boolean holds(float height) {
            return height >= bottom && height <= ceiling;
        }
    }

    public Viewer.Style style;
    public boolean diagonals;
    public boolean grid = true;
    public boolean flying;
    /** The share of the scene's height that is drawn. */
    public double slice = 1;
    /** The one floor of a dungeon that is drawn. */
    public int floor = ALL_FLOORS;

    public Overlay.@Nullable Thing selected;

    private final Map<String, Boolean> overlays = new HashMap<>();

    public ViewOptions(Viewer.Style style) {
        this.style = style;
    }

    public boolean shows(Overlay overlay) {
        return overlays.getOrDefault(overlay.name(), overlay.startsOn());
    }

    public void show(Overlay overlay, boolean on) {
        if (on != shows(overlay)) {
            overlays.put(overlay.name(), on);
        }
    }

    public Optional<Room> selectedRoom(Level level) {
        return level.rooms().stream()
                .filter(room -> selected != null && room.bounds().equals(selected.bounds()))
                .findFirst();
    }

    /** The heights that the slice and the choice of a floor leave on show. */
    public Heights heights(Scene scene) {
        float ceiling = Float.MAX_VALUE;
        if (slice < 1 && scene.mesh() != null) {
            Bounds bounds = scene.mesh().report().bounds();
            ceiling = bounds.min().y() + (float) slice * bounds.size().y();
        }
        if (!(scene.content().orElse(null) instanceof DungeonLevel level) || floor == ALL_FLOORS) {
            return new Heights(-Float.MAX_VALUE, ceiling);
        }
        int shown = Math.min(floor, level.floors() - 1);
        float height = level.relief().floorHeight();
        float bottom = height * (shown - FLOOR_DEPTH);
        return new Heights(bottom, shown == level.floors() - 1 ? ceiling : Math.min(ceiling, bottom + height));
    }

    /** Equal whenever the scene would look the same. */
    public List<Object> look() {
        return List.of(style, diagonals, grid, slice, floor, Optional.ofNullable(selected), Map.copyOf(overlays));
    }
}
