package dev.pcg.level.dungeon;

import static dev.pcg.internal.Lists.toReadOnlyList;

import dev.pcg.level.dungeon.edit.Brush;
import dev.pcg.level.dungeon.edit.Paint;
import dev.pcg.level.dungeon.place.Piece;
import dev.pcg.level.dungeon.place.Stretch;
import dev.pcg.level.dungeon.stamp.BitPlane;
import dev.pcg.level.dungeon.stamp.Rect;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.joml.Vector2ic;

/** The paint that is yet to go on a dungeon, as the placing of rooms must heed it. */
final class PaintLayer {
    private final List<Paint> all;
    private final Map<String, List<Paint>> byRoom = new HashMap<>();

    PaintLayer(List<Paint> paint) {
        all = new ArrayList<>(paint);
        for (Paint each : paint) {
            if (each.room() != null) {
                byRoom.computeIfAbsent(each.room(), id -> new ArrayList<>()).add(each);
            }
        }
    }

    /** In the order in which it goes on. */
    List<Paint> all() {
        return Collections.unmodifiableList(all);
    }

    boolean covers(String room) {
        return byRoom.containsKey(room);
    }

    /** Forgets the paint of a room that gets a new form. */
    void drop(String room) {
        if (byRoom.remove(room) != null) {
            all.removeIf(paint -> room.equals(paint.room()));
        }
    }

    /** The tiles outside a room's floor that its paint opens. */
    List<Stretch> openedIn(String room, Piece piece) {
        List<Stretch> tiles = new ArrayList<>();
        if (covers(room)) {
            Vector2ic corner = piece.stamp().floorCorner();
            for (Paint paint : byRoom.getOrDefault(room, List.of())) {
                int x = corner.x() + paint.x();
                int y = corner.y() + paint.y();
                if (paint.brush() != Brush.WALL && !piece.stamp().floor().get(x, y) && isNear(x, y)) {
                    tiles.add(new Stretch(Rect.sized(piece.x() + x, piece.y() + y, 1, 1), piece.floor(), false));
                }
            }
        }
        return tiles;
    }

    /** The tiles that the paint of no room opens, on a board where the map's first tile lies at {@code west, north}. */
    List<Stretch> openedOnMap(int west, int north, int floors) {
        return all.stream()
                .filter(paint -> paint.room() == null && paint.brush() != Brush.WALL && paint.floor() < floors)
                .filter(paint -> isNear(paint.x(), paint.y()))
                .map(paint -> new Stretch(Rect.sized(west + paint.x(), north + paint.y(), 1, 1), paint.floor(), false))
                .collect(toReadOnlyList());
    }

    /** A room that takes no new door in front of a wall or door that was painted in it. */
    Piece sparing(String room, Piece piece) {
        if (!covers(room)) {
            return piece;
        }
        Vector2ic corner = piece.stamp().floorCorner();
        BitPlane blocked = new BitPlane(piece.box().moved(-piece.x(), -piece.y()));
        for (Paint paint : byRoom.getOrDefault(room, List.of())) {
            int x = corner.x() + paint.x();
            int y = corner.y() + paint.y();
            if ((paint.brush() == Brush.WALL || paint.brush().isDoor())
                    && piece.stamp().floor().get(x, y)) {
                blocked.set(x, y, true);
            }
        }
        return piece.withDoors(door -> blocked.isClear(
                door.tiles().moved(-door.side().along(0), -door.side().along(2))));
    }

    /** Paint further off is refused when it goes on, and must not make the board vast before that. */
    private static boolean isNear(int x, int y) {
        return Math.max(Math.abs(x), Math.abs(y)) <= Repainting.FARTHEST;
    }
}
