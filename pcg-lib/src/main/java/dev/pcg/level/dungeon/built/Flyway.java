package dev.pcg.level.dungeon.built;

import dev.pcg.internal.Numbers;
import dev.pcg.level.base.Polyline;
import dev.pcg.level.layout.Layout;
import dev.pcg.level.layout.Stairs;
import dev.pcg.level.relief.Relief;
import dev.pcg.level.relief.ReliefStyle;
import java.util.List;
import org.joml.Vector3f;
import org.joml.Vector3ic;

/**
 * The height at which routes and paths run, and the room that they keep. It is one height above each floor's level,
 * which clears its terraces, and it follows the slope of stairs.
 */
public final class Flyway {
    private static final double SHARE_OF_TILE = 0.45;
    private static final double SHARE_OF_FLOOR_HEIGHT = 0.2;
    /** So that rounding cannot take a path nearer than promised. */
    private static final double SPARE = 1.02;

    private final Layout layout;
    private final ReliefStyle style;
    private final double clearance;
    private final double lift;

    public Flyway(Layout layout, ReliefStyle style) {
        this.layout = layout;
        this.style = style;
        clearance = Math.min(
                Math.min(SHARE_OF_TILE * style.cellSize(), SHARE_OF_FLOOR_HEIGHT * style.floorHeight()),
                style.walker().height() / 2);
        double overTerraces =
                clearance + (style.hasTerraces() ? Relief.MOST_TIERS * ReliefStyle.TIER * style.floorHeight() : 0);
        lift = SPARE
                * Math.max(
                        overTerraces,
                        clearance
                                / StrictMath.cos(Numbers.radians(style.walker().slope())));
    }

    public float clearance() {
        return (float) clearance;
    }

    /** The point above a tile, given as x, floor and y. That of a tile of stairs is above its upper edge. */
    public Vector3f above(Vector3ic tile) {
        Stairs stairs = layout.stairsAt(tile.x(), tile.z(), tile.y()).orElse(null);
        if (stairs == null) {
            return point(tile.x() + 0.5, tile.y(), tile.z() + 0.5);
        }
        return point(
                tile.x() + 0.5 + 0.5 * stairs.up().along(0),
                stairs.floor() + (stairs.stepsTo(tile.x(), tile.z()) + 1.0) / stairs.length(),
                tile.z() + 0.5 + 0.5 * stairs.up().along(2));
    }

    /** Adds the points above some tiles, and one above the foot of each flight, where the slope begins. */
    public void follow(List<Vector3ic> tiles, Polyline line) {
        for (int i = 0; i < tiles.size(); i++) {
            Vector3ic tile = tiles.get(i);
            Vector3ic last = tiles.get(Math.max(0, i - 1));
            if (last.y() == tile.y() && isStairs(last) != isStairs(tile)) {
                line.add(point((last.x() + tile.x() + 1) / 2.0, tile.y(), (last.z() + tile.z() + 1) / 2.0));
            }
            line.add(above(tile));
        }
    }

    private boolean isStairs(Vector3ic tile) {
        return layout.at(tile.x(), tile.z(), tile.y()).isStairs();
    }

    private Vector3f point(double x, double floor, double y) {
        return new Vector3f((float) (x * style.cellSize()), (float) (floor * style.floorHeight() + lift), (float)
                (y * style.cellSize()));
    }
}
