package dev.pcg.level.dungeon.stamp;

import dev.pcg.level.Side;
import dev.pcg.level.plan.Orientation;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.function.Function;
import java.util.function.Predicate;
import org.joml.Vector2i;
import org.joml.Vector2ic;
import org.jspecify.annotations.Nullable;

/** One room in one orientation. Its box starts at 0, 0 and takes in its walls. */
public final class Stamp {
    private final Rect box;
    private final BitPlane floor;
    private final BitPlane halo;
    private final @Nullable BitPlane thickWalls;
    private final Orientation orientation;
    private final Function<Side, DoorPlace[]> doors;
    private final DoorPlace[] @Nullable [] places = new DoorPlace[Side.COMPASS.size()][];

    /**
     * A room whose floor is set.
     *
     * @param thickWalls drawn walls that are beside no floor
     * @param orientation how its template was turned
     */
    Stamp(
            Rect box,
            BitPlane floor,
            @Nullable BitPlane thickWalls,
            Orientation orientation,
            Function<Side, DoorPlace[]> doors) {
        this.box = box;
        this.floor = floor;
        this.thickWalls = thickWalls;
        this.orientation = orientation;
        this.doors = doors;
        halo = floor.dilated();
    }

    public int width() {
        return box.width();
    }

    public int height() {
        return box.height();
    }

    public BitPlane floor() {
        return floor;
    }

    /** The floor and the walls beside it, where nothing else may be open. */
    public BitPlane halo() {
        return halo;
    }

    public @Nullable BitPlane thickWalls() {
        return thickWalls;
    }

    public Orientation orientation() {
        return orientation;
    }

    /** The places on one side from which a corridor can run straight out, from west to east or north to south. The
     * array is shared, since this is asked for thousands of times a level.
     */
    public DoorPlace[] places(Side side) {
        DoorPlace[] known = places[side.ordinal()];
        if (known == null) {
            known = doors.apply(side);
            places[side.ordinal()] = known;
        }
        return known;
    }

    /** Places that can all be used at once, each with its straight way out, clockwise from the north-west. */
    public List<DoorPlace> separatePlaces(int corridorWidth) {
        List<DoorPlace> chosen = new ArrayList<>();
        BitPlane taken = new BitPlane(box);
        for (Side side : Side.COMPASS) {
            int first = chosen.size();
            for (DoorPlace place : places(side)) {
                Rect way = place.straightOut(corridorWidth, 1 + Math.max(width(), height()))
                        .intersection(box.grown(corridorWidth));
                if (taken.isClear(way.grown(1)) && taken.isClear(place.tiles().grown(1))) {
                    taken.fill(way, true);
                    taken.fill(place.tiles(), true);
                    chosen.add(place);
                }
            }
            if (side == Side.SOUTH || side == Side.WEST) {
                Collections.reverse(chosen.subList(first, chosen.size()));
            }
        }
        return chosen;
    }

    /** The same room with only some of its places for doors, or with all if that would leave none. */
    public Stamp withDoors(Predicate<DoorPlace> isAllowed) {
        Function<Side, DoorPlace[]> allowed =
                side -> Arrays.stream(places(side)).filter(isAllowed).toArray(DoorPlace[]::new);
        return Side.COMPASS.stream().allMatch(side -> allowed.apply(side).length == 0)
                ? this
                : new Stamp(box, floor, thickWalls, orientation, allowed);
    }

    /** The north-west corner of the box around its floor. */
    public Vector2ic floorCorner() {
        Vector2i corner = new Vector2i(width(), height());
        floor.forEachRun((x0, x1, y) -> corner.min(new Vector2i(x0, y)));
        return corner;
    }

    /** From north to south, with {@code .} for floor and {@code #} for the walls beside it. */
    public List<String> rows() {
        List<String> rows = new ArrayList<>();
        char[] signs = new char[width()];
        for (int y = 0; y < height(); y++) {
            for (int x = 0; x < signs.length; x++) {
                signs[x] = floor.get(x, y) ? '.' : halo.get(x, y) ? '#' : ' ';
            }
            rows.add(new String(signs));
        }
        return rows;
    }
}
