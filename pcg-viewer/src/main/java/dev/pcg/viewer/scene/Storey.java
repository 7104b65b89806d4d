package dev.pcg.viewer.scene;

import dev.pcg.level.Level;
import dev.pcg.level.Room;
import dev.pcg.level.dungeon.DungeonLevel;
import dev.pcg.level.grid.TileLevel;
import dev.pcg.level.relief.Relief;
import dev.pcg.level.relief.ReliefStyle;
import dev.pcg.mesh.Bounds;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.OptionalDouble;
import java.util.stream.IntStream;

/**
 * The heights of one floor of a level.
 *
 * @param cut where a plan cuts through its walls; empty if its rooms stand at many heights
 */
public record Storey(float bottom, float top, OptionalDouble cut) {
    /** Of the height of a dungeon's floor: below its deepest pit, and above the ceilings of the floor under it. */
    private static final float FLOOR_DEPTH = (float) ((Relief.MOST_TIERS + 0.5) * ReliefStyle.TIER);
    /** Of the height of a floor: above any dais, and under any lintel. */
    private static final float CUT = 0.37f;

    private static final float OPEN = Float.MAX_VALUE;

    /** From the bottom up. The first reaches all the way down, and the last all the way up. */
    public static List<Storey> of(Level level) {
        if (level instanceof DungeonLevel dungeon) {
            float height = dungeon.relief().floorHeight();
            return evenly(dungeon.floors(), -FLOOR_DEPTH * height, height, (FLOOR_DEPTH + CUT) * height);
        }
        if (level instanceof TileLevel tiled) {
            float height = level.bounds().size().y() / tiled.floors();
            return evenly(tiled.floors(), level.bounds().min().y(), height, CUT * height);
        }
        return byRooms(level.rooms());
    }

    private static List<Storey> evenly(int count, float base, float height, float cut) {
        return IntStream.range(0, count)
                .mapToObj(floor -> new Storey(
                        floor == 0 ? -OPEN : base + floor * height,
                        floor == count - 1 ? OPEN : base + (floor + 1) * height,
                        OptionalDouble.of(base + floor * height + cut)))
                .toList();
    }

    /** A room belongs with those below it for as long as one height passes through them all, so storeys may overlap. */
    private static List<Storey> byRooms(List<Room> rooms) {
        List<Bounds> boxes = rooms.stream()
                .map(Room::bounds)
                .sorted(Comparator.comparingDouble(box -> box.min().y()))
                .toList();
        List<Storey> storeys = new ArrayList<>();
        for (int next = 0; next < boxes.size(); ) {
            float bottom = next == 0 ? -OPEN : boxes.get(next).min().y() - 1;
            float lowestTop = OPEN;
            float top = -OPEN;
            for (; next < boxes.size() && boxes.get(next).min().y() < lowestTop; next++) {
                lowestTop = Math.min(lowestTop, boxes.get(next).max().y());
                top = Math.max(top, boxes.get(next).max().y());
            }
            storeys.add(new Storey(bottom, next == boxes.size() ? OPEN : top + 1, OptionalDouble.empty()));
        }
        return storeys;
    }
}
