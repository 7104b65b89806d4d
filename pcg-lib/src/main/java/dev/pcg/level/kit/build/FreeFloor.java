package dev.pcg.level.kit.build;

import dev.pcg.level.Side;
import dev.pcg.level.layout.TileType;
import dev.pcg.mesh.Vectors;
import java.util.BitSet;
import java.util.List;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;

/** Hands out the tiles on which a prop may stand. Those that are left stay joined to each other, as they were. */
final class FreeFloor {
    /** The tiles round one, clockwise from north, as steps east and south. */
    private static final int[] EAST = {0, 1, 1, 1, 0, -1, -1, -1};

    private static final int[] SOUTH = {-1, -1, 0, 1, 1, 1, 0, -1};

    private final Spaces spaces;
    private final BitSet keptClear = new BitSet();
    private final BitSet taken = new BitSet();

    FreeFloor(KitSite site, Spaces spaces) {
        this.spaces = spaces;
        site.level.spawns().forEach(spawn -> keepClear(spaces.of(spawn)));
        List<Vector3fc> route = site.level.route();
        for (int i = 1; i < route.size(); i++) {
            int steps = 1 + (int) (4 * Vectors.distance(route.get(i - 1), route.get(i)) / site.tile);
            for (int step = 0; step <= steps; step++) {
                Vector3f way = new Vector3f(route.get(i)).sub(route.get(i - 1));
                Vector3f point = way.mul((float) step / steps).add(route.get(i - 1));
                for (Side side : Side.COMPASS) {
                    keepClear(spaces.holding(new Vector3f(side.direction())
                            .mul(site.walker.radius())
                            .add(point)));
                }
            }
        }
    }

    /** Takes a tile of a room, unless a spawn, the route or a door is at hand, or it is the only way between two others. */
    boolean take(Space space) {
        if (!isFree(space) || keptClear.get(spaces.indexOf(space))) {
            return false;
        }
        boolean[] free = new boolean[EAST.length];
        for (int i = 0; i < free.length; i++) {
            Space near = spaces.at(space.x() + EAST[i], space.y() + SOUTH[i], space.floor());
            if (near != null && (near.type() == TileType.DOOR || near.type().isStairs())) {
                return false;
            }
            free[i] = isFree(near);
        }
        int groups = 0;
        for (int side = 0; side < free.length; side += 2) {
            groups += free[side] && !(free[side + 1] && free[(side + 2) % free.length]) ? 1 : 0;
        }
        if (groups <= 1) {
            taken.set(spaces.indexOf(space));
        }
        return groups <= 1;
    }

    private boolean isFree(@Nullable Space space) {
        return space != null && space.type() == TileType.FLOOR && space.hasFloor() && !taken.get(spaces.indexOf(space));
    }

    private void keepClear(@Nullable Space space) {
        if (space != null) {
            keptClear.set(spaces.indexOf(space));
        }
    }
}
