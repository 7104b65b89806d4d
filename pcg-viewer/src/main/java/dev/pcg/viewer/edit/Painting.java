package dev.pcg.viewer.edit;

import dev.pcg.level.SpawnKind;
import dev.pcg.level.dungeon.Dungeon;
import dev.pcg.level.dungeon.DungeonLevel;
import dev.pcg.level.dungeon.edit.Brush;
import dev.pcg.level.dungeon.edit.Paint;
import dev.pcg.level.layout.Layout;
import dev.pcg.level.layout.TileType;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.joml.Vector3i;
import org.joml.Vector3ic;
import org.jspecify.annotations.Nullable;

/** The brush in hand, and its strokes on a dungeon. A stroke that spoils the level stays, so that the next can mend it. */
public final class Painting {
    private static final String GESTURE = "paint";

    private final EditedLevel piece;
    /** Null for the eraser. */
    private @Nullable Brush brush = Brush.FLOOR;

    private final Map<Brush, String> names = new EnumMap<>(Map.of(
            Brush.ONE_WAY,
            "north",
            Brush.SHORTCUT,
            "north",
            Brush.LOCK,
            "red",
            Brush.KEY,
            "red",
            Brush.SPAWN,
            "enemy"));
    private boolean isOn;

    public Painting(EditedLevel piece) {
        this.piece = piece;
    }

    /** Whether the mouse paints, and does not pick. */
    public boolean isOn() {
        return isOn && piece.level() instanceof DungeonLevel;
    }

    public void turn(boolean on) {
        isOn = on;
    }

    public Optional<Brush> brush() {
        return Optional.ofNullable(brush);
    }

    public void pick(@Nullable Brush other) {
        brush = other;
    }

    /** The side, key or spawn that a brush paints. */
    public String nameFor(Brush own) {
        return names.getOrDefault(own, "");
    }

    /** A key and its lock are painted in turn, so they share their name. */
    public void name(Brush own, String name) {
        for (Brush each : own == Brush.KEY || own == Brush.LOCK ? List.of(Brush.KEY, Brush.LOCK) : List.of(own)) {
            names.put(each, name);
        }
    }

    /** Why the level cannot be painted just now; empty if it can. */
    public String reasonAgainst() {
        return piece.trouble().filter(trouble -> !trouble.isOfPaint()).isPresent() ? "Mend the plan first." : "";
    }

    /** Paints or erases tiles of the map on show, given as x, y and floor. Tiles that would not change are left out. */
    public void stroke(List<Vector3ic> tiles) {
        piece.awaitLayout();
        if (!(piece.level() instanceof DungeonLevel level) || !reasonAgainst().isEmpty()) {
            return;
        }
        Set<Vector3ic> touched = new HashSet<>(tiles);
        Set<Vector3ic> painted = new HashSet<>();
        List<Paint> paint = new ArrayList<>();
        Brush own = brush;
        piece.storedPaint().forEach((stored, onMap) -> {
            Vector3ic tile = new Vector3i(onMap.x(), onMap.y(), onMap.floor());
            boolean isSame = own != null && onMap.equals(paintAt(own, tile));
            if (isSame) {
                touched.remove(tile);
            }
            if (!touched.contains(tile) && (isSame || !isMoved(onMap))) {
                paint.add(stored);
            }
            painted.add(tile);
        });
        for (Vector3ic tile : tiles) {
            if (own != null && touched.remove(tile) && (painted.contains(tile) || changes(own, tile, level.layout()))) {
                paint.add(paintAt(own, tile));
            }
        }
        if (!paint.equals(List.copyOf(piece.storedPaint().keySet()))) {
            piece.change(GESTURE, edits -> edits.with(Dungeon.PAINT, paint));
        }
    }

    public void eraseAll() {
        piece.change("", edits -> edits.with(Dungeon.PAINT, List.of()));
    }

    /** Whether the brush puts the same key, player or exit elsewhere, of which a level has one. */
    private boolean isMoved(Paint old) {
        return old.brush() == brush
                && nameFor(old.brush()).equals(old.name())
                && (brush == Brush.KEY
                        || (brush == Brush.SPAWN
                                && SpawnKind.named(nameFor(Brush.SPAWN)).isEssential()));
    }

    private Paint paintAt(Brush own, Vector3ic tile) {
        return new Paint(own, own.needsName() ? nameFor(own) : null, null, tile.x(), tile.y(), tile.z());
    }

    private static boolean changes(Brush own, Vector3ic tile, Layout layout) {
        TileType type = layout.at(tile.x(), tile.y(), tile.z());
        return switch (own) {
            case FLOOR, CORRIDOR -> type != TileType.FLOOR && type != TileType.CORRIDOR;
            case WALL -> type != TileType.WALL && type != TileType.ROCK;
            default -> true;
        };
    }
}
