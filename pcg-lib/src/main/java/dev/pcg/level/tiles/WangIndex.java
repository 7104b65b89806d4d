package dev.pcg.level.tiles;

import dev.pcg.level.plan.Orientation;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.IntPredicate;

/** The tiles of a Wang set by their colours, with every turn and flip that the tileset allows. */
final class WangIndex {
    final WangSet set;
    final long usedPoints;

    private final Tileset tileset;
    private final Map<Long, TileChoices> choices = new TreeMap<>();

    WangIndex(Tileset tileset, WangSet set) {
        this.tileset = tileset;
        this.set = set;
        usedPoints = set.usedPoints();
        set.wangIds().forEach((tile, wangId) -> add(tile, wangId, Orientation.UPRIGHT));
        Set<Long> upright = new TreeSet<>(choices.keySet());
        for (Orientation orientation : tileset.orientations()) {
            set.wangIds().forEach((tile, wangId) -> {
                long turned = WangSet.turned(wangId, orientation);
                if (orientation != Orientation.UPRIGHT && !(tileset.prefersUpright() && upright.contains(turned))) {
                    add(tile, turned, orientation);
                }
            });
        }
        borrowUnsetTiles();
    }

    Set<Long> wangIds() {
        return choices.keySet();
    }

    boolean has(long wangId) {
        return choices.containsKey(wangId);
    }

    TileChoices get(long wangId) {
        TileChoices found = choices.get(wangId);
        return found == null ? new TileChoices() : found;
    }

    /** The id with one colour on the given points and another on the rest. */
    long wangId(int floorPoints, int floor, int wall) {
        long wangId = 0;
        for (int point = 0; point < WangSet.POINTS; point++) {
            wangId = WangSet.withColour(wangId, point, (floorPoints >> point & 1) == 1 ? floor : wall);
        }
        return wangId & usedPoints;
    }

    /** The points of an id, a bit each, that the set uses and that have a colour that passes a test. */
    int pointsOf(long wangId, IntPredicate isWanted) {
        int points = 0;
        for (int point = 0; point < WangSet.POINTS; point++) {
            if (WangSet.colourAt(usedPoints, point) != 0 && isWanted.test(WangSet.colourAt(wangId, point))) {
                points |= 1 << point;
            }
        }
        return points;
    }

    private void add(int tile, long wangId, Orientation orientation) {
        double weight = tileset.tile(tile).probability();
        if (weight > 0) {
            choices.computeIfAbsent(wangId, unused -> new TileChoices())
                    .add((tile + 1) | Flips.of(orientation), weight);
        }
    }

    /** Tiled cannot label a tile that is unset all over, but another set may have a colour for what this one leaves unset. */
    private void borrowUnsetTiles() {
        for (WangSet other : tileset.wangSets()) {
            Set<Integer> theirs = new TreeSet<>();
            set.wangIds().forEach((tile, wangId) -> {
                int unset = pointsOf(wangId, colour -> colour == 0);
                if (unset != 0 && other.wangIds().containsKey(tile)) {
                    theirs.add(WangSet.colourAt(other.wangIds().get(tile), Integer.numberOfTrailingZeros(unset)));
                }
            });
            if (theirs.size() == 1 && !has(0)) {
                long plain = wangId(0, 0, theirs.iterator().next());
                other.wangIds().forEach((tile, wangId) -> {
                    if (wangId == plain && !set.wangIds().containsKey(tile)) {
                        add(tile, 0, Orientation.UPRIGHT);
                    }
                });
            }
        }
    }
}
