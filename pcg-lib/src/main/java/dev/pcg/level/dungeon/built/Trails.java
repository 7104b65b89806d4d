package dev.pcg.level.dungeon.built;

import dev.pcg.level.Key;
import dev.pcg.level.LinkKind;
import dev.pcg.level.Side;
import dev.pcg.level.SpawnKind;
import dev.pcg.level.layout.Doorway;
import dev.pcg.level.layout.Layout;
import dev.pcg.level.layout.LayoutLink;
import dev.pcg.level.layout.TileType;
import dev.pcg.level.plan.TileMarker;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Predicate;
import org.joml.Vector2ic;
import org.joml.Vector3i;
import org.joml.Vector3ic;
import org.jspecify.annotations.Nullable;

/**
 * Finds ways over a layout's tiles, as those between whose middles one walks straight. A tile is its x, floor and y.
 * For one thread.
 */
public final class Trails {
    private static final byte UNSEEN = 0;
    private static final int FIRST_QUEUE = 128;
    private static final int[] EAST = {0, 1, 0, -1};
    private static final int[] SOUTH = {-1, 0, 1, 0};

    private final Layout layout;
    private int[] queue = new int[FIRST_QUEUE];
    private int queued;
    /** For each tile that a search has seen, one more than the side by which it goes on toward the goal. */
    private byte[] onward = new byte[0];

    public Trails(Layout layout) {
        this.layout = layout;
    }

    /** The tile one step on, or null for none. Stairs are the tiles of their lower floor. */
    static @Nullable Vector3ic next(Layout layout, Vector3ic tile, Side heading) {
        int x = tile.x() + heading.along(0);
        int y = tile.z() + heading.along(2);
        TileType type = layout.at(x, y, tile.y());
        if (type.isOpen()) {
            return new Vector3i(x, type == TileType.STAIRS_DOWN ? tile.y() - 1 : tile.y(), y);
        }
        boolean isHead = layout.at(tile.x(), tile.z(), tile.y()) == TileType.STAIRS_UP
                && layout.at(x, y, tile.y() + 1).isOpen();
        return isHead ? new Vector3i(x, tile.y() + 1, y) : null;
    }

    /** The shortest way for one who holds some keys, if there is any. */
    public Optional<List<Vector3ic>> between(Vector3ic from, Vector3ic to, Predicate<Key> isHeld) {
        List<Vector3ic> way = new ArrayList<>(List.of(from));
        return search(from, to, isHeld, way) ? Optional.of(way) : Optional.empty();
    }

    /** From the player to the exit, by way of the keys that are needed. */
    public List<Vector3ic> route() {
        List<LayoutLink> walk = layout.walkthrough();
        List<TileMarker> keys = new ArrayList<>();
        Vector3ic exit = null;
        List<Vector3ic> way = new ArrayList<>();
        for (TileMarker marker : layout.markers()) {
            Key key = marker.key();
            if (marker.kind() == SpawnKind.PLAYER) {
                way.add(tileOf(marker));
            } else if (marker.kind() == SpawnKind.EXIT) {
                exit = tileOf(marker);
            } else if (key != null && isUsed(key, walk)) {
                keys.add(marker);
            }
        }
        int room = 0;
        for (LayoutLink link : walk) {
            for (Iterator<TileMarker> left = keys.iterator(); left.hasNext(); ) {
                TileMarker key = left.next();
                if (layout.roomAt(key.x(), key.y(), key.floor()) == room) {
                    walkTo(tileOf(key), way);
                    left.remove();
                }
            }
            List<Vector3ic> through = through(link);
            if (link.from() != room) {
                Collections.reverse(through);
            }
            walkTo(through.get(0), way);
            way.addAll(through.subList(1, through.size()));
            room = link.from() == room ? link.to() : link.from();
        }
        walkTo(Objects.requireNonNull(exit), way);
        return way;
    }

    /** From the tile before a link's first door to the tile beyond its last. */
    public List<Vector3ic> through(LayoutLink link) {
        Doorway first = layout.doorways().get(link.firstDoor());
        Doorway last = layout.doorways().get(link.lastDoor());
        Side back = sideOf(link.from(), first);
        Side on = sideOf(link.to(), last);
        List<Vector3ic> way = new ArrayList<>();
        way.add(beside(first, back));
        if (link.firstDoor() != link.lastDoor()) {
            way.add(beside(first, back.opposite()));
            walkTo(beside(last, on.opposite()), way);
        }
        way.add(beside(last, on));
        return way;
    }

    /** The side of a doorway on which a room lies. */
    public Side sideOf(int room, Doorway door) {
        Vector3ic front = beside(door, door.facing());
        return layout.roomAt(front.x(), front.z(), front.y()) == room
                ? door.facing()
                : door.facing().opposite();
    }

    private static boolean isUsed(Key key, List<LayoutLink> walk) {
        for (LayoutLink link : walk) {
            if (link.key() != null && link.key().name().equals(key.name())) {
                return true;
            }
        }
        return false;
    }

    /** Goes on to a tile of the same room or corridor. */
    private void walkTo(Vector3ic to, List<Vector3ic> way) {
        Vector3ic from = way.get(way.size() - 1);
        if (from.y() == to.y() && isFloor(from.x(), from.z(), to.x(), to.z(), to.y())) {
            way.add(to);
        } else if (!search(from, to, null, way)) {
            throw new IllegalStateException("two tiles of one floor are not joined");
        }
    }

    /** Floods from the goal, so that the way back is the way there. With no test for keys, it passes no door. */
    private boolean search(Vector3ic from, Vector3ic to, @Nullable Predicate<Key> isHeld, List<Vector3ic> way) {
        int width = layout.width();
        int height = layout.height();
        onward = onward.length == 0 ? new byte[width * height * layout.floors()] : onward;
        int start = index(from.x(), from.z(), from.y());
        visit(index(to.x(), to.z(), to.y()), 0, 1);
        for (int head = 0; head < queued && onward[start] == UNSEEN; head++) {
            int tile = queue[head];
            int row = tile / width;
            int floor = row < height ? 0 : row / height;
            int x = tile - row * width;
            int y = row - floor * height;
            TileType here = layout.at(x, y, floor);
            int straightOn = onward[tile] - 1;
            for (int turn = 0; turn < EAST.length; turn++) {
                // Straight on first, which gives ways with few corners.
                int heading = (straightOn + turn) & 3;
                int beforeX = x - EAST[heading];
                int beforeY = y - SOUTH[heading];
                TileType before = layout.at(beforeX, beforeY, floor);
                int beforeFloor = floor;
                int passes = (TileType.WELL.ordinal() - before.ordinal()) >>> 31;
                if (Math.max(here.ordinal(), before.ordinal()) > TileType.CORRIDOR.ordinal()) {
                    beforeFloor = before == TileType.STAIRS_DOWN ? floor - 1 : floor;
                    if (here == TileType.STAIRS_UP && !before.isOpen()) {
                        before = layout.at(beforeX, beforeY, ++beforeFloor);
                    }
                    boolean isLetIn = isHeld == null
                            ? before != TileType.DOOR
                            : here != TileType.DOOR || before == TileType.DOOR || admits(x, y, floor, heading, isHeld);
                    if (!before.isOpen() || !isLetIn) {
                        continue;
                    }
                    passes = 1;
                }
                visit(index(beforeX, beforeY, beforeFloor), heading, passes);
            }
        }
        boolean found = onward[start] != UNSEEN;
        if (found) {
            follow(from, to, way);
        }
        for (int i = 0; i < queued; i++) {
            onward[queue[i]] = UNSEEN;
        }
        queued = 0;
        return found;
    }

    /** Queues an unseen tile if {@code passes} is 1. Neither can be foreseen, so it is listed and the count decides. */
    private void visit(int tile, int heading, int passes) {
        int fresh = passes & (onward[tile] - 1) >>> 31;
        onward[tile] += (byte) (fresh * (heading + 1));
        if (queued == queue.length) {
            queue = Arrays.copyOf(queue, 2 * queued);
        }
        queue[queued] = tile;
        queued += fresh;
    }

    /** Whether one can step into a door going one way. A shortcut counts as not yet opened. */
    private boolean admits(int x, int y, int floor, int heading, Predicate<Key> isHeld) {
        Doorway door = layout.doorwayAt(x, y, floor).orElseThrow();
        Key key = door.type().key();
        LinkKind kind = door.type().kind();
        return (key == null || isHeld.test(key))
                && (!kind.isDirected() || (heading == door.facing().ordinal()) == (kind == LinkKind.SHORTCUT));
    }

    /** Adds the tiles that the flood leads through, but cuts across wherever the whole box between two is floor. */
    private void follow(Vector3ic from, Vector3ic to, List<Vector3ic> way) {
        Vector3ic corner = from;
        Vector3ic at = from;
        while (!at.equals(to)) {
            Side heading = Side.COMPASS.get(onward[index(at.x(), at.z(), at.y())] - 1);
            Vector3ic next = Objects.requireNonNull(next(layout, at, heading));
            if (!at.equals(corner) && !reaches(corner, at, next, heading)) {
                corner = at;
                way.add(at);
            }
            at = next;
        }
        way.add(to);
    }

    /** Whether a straight line from a corner that reaches one tile also reaches the next. */
    private boolean reaches(Vector3ic corner, Vector3ic at, Vector3ic next, Side heading) {
        if (isStairs(corner) || isStairs(at) || isStairs(next)) {
            return false;
        }
        if (next.x() == corner.x() || next.z() == corner.z()) {
            return true;
        }
        // Once the box is known to be floor, only its new edge needs a look.
        boolean isKnown = at.x() != corner.x() && at.z() != corner.z();
        int x = isKnown && heading.axis() == 0 ? next.x() : corner.x();
        int y = isKnown && heading.axis() == 2 ? next.z() : corner.z();
        return isFloor(x, y, next.x(), next.z(), next.y());
    }

    private boolean isStairs(Vector3ic tile) {
        return layout.at(tile.x(), tile.z(), tile.y()).isStairs();
    }

    private boolean isFloor(int x0, int y0, int x1, int y1, int floor) {
        for (int y = Math.min(y0, y1); y <= Math.max(y0, y1); y++) {
            for (int x = Math.min(x0, x1); x <= Math.max(x0, x1); x++) {
                TileType type = layout.at(x, y, floor);
                if (type != TileType.FLOOR && type != TileType.CORRIDOR) {
                    return false;
                }
            }
        }
        return true;
    }

    private int index(int x, int y, int floor) {
        return (floor * layout.height() + y) * layout.width() + x;
    }

    private static Vector3ic tileOf(TileMarker marker) {
        return new Vector3i(marker.x(), marker.floor(), marker.y());
    }

    private static Vector3ic beside(Doorway door, Side side) {
        Vector2ic middle = door.middle();
        return new Vector3i(middle.x() + side.along(0), door.floor(), middle.y() + side.along(2));
    }
}
