package dev.pcg.level.dungeon;

import dev.pcg.Seed;
import dev.pcg.level.dungeon.stamp.Rect;
import dev.pcg.level.layout.Layout;
import dev.pcg.level.layout.LayoutBuilder;
import dev.pcg.level.layout.LayoutRoom;
import dev.pcg.level.layout.TileType;
import java.util.BitSet;
import java.util.function.Function;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Opens the floors of some rooms, so that they look down into the rooms below. */
final class Galleries {
    private static final int NARROWEST_WELL = 2;
    /** Tiles of floor that are left round a well, if there is room for them. */
    private static final int WALK = 2;

    private Galleries() {}

    /**
     * Only rooms that need the same keys are opened to each other. A template keeps its floor whole.
     *
     * @param kept for a room's name, the tiles within which it had its well, which are none if it had none; null for a
     *     room that is new
     */
    static Layout open(Layout layout, double share, Seed seed, Function<String, @Nullable Rect> kept) {
        LayoutBuilder edited = null;
        BitSet opened = new BitSet();
        for (LayoutRoom room : layout.rooms()) {
            Rect old = room.floor() > 0 ? kept.apply(room.name()) : null;
            boolean isWanted = room.floor() > 0
                    && room.label().template() == null
                    && room.label().spawns().isEmpty()
                    && (old != null ? share > 0 : seed.child(room.name()).rng().chance(share));
            Rect well = isWanted ? findWell(layout, room, old, opened) : null;
            if (well != null) {
                edited = edited == null ? layout.edit() : edited;
                edited.onFloor(room.floor()).fill(well.x0(), well.y0(), well.width(), well.height(), TileType.WELL);
                if (well.overlaps(Rect.sized(room.label().x(), room.label().y(), 1, 1))) {
                    edited.label(room.label().at(well.x0() - 1, room.label().y()));
                }
            }
        }
        return edited == null ? layout : edited.build();
    }

    /** A room takes part in one well at most, so that none is cut above another. */
    private static @Nullable Rect findWell(Layout layout, LayoutRoom room, @Nullable Rect within, BitSet opened) {
        Rect box = Rect.sized(room.x(), room.y(), room.width(), room.height());
        Rect best = null;
        for (LayoutRoom below : layout.rooms()) {
            // Every pair of rooms comes here, so most are turned away before anything is made for them.
            if (below.floor() != room.floor() - 1 || below.x() >= box.x1() || below.x() + below.width() <= box.x0()) {
                continue;
            }
            Rect shared = box.intersection(Rect.sized(below.x(), below.y(), below.width(), below.height()));
            shared = within == null ? shared : shared.intersection(within);
            if (shared.isEmpty()
                    || opened.get(room.id())
                    || opened.get(below.id())
                    || !layout.needSameKeys(room.id(), below.id())) {
                continue;
            }
            Predicate<Rect> fits = well ->
                    isAll(layout, well.grown(1), room) && isAll(layout, well, below) && isUnmarked(layout, well, room);
            best = grow(shared, box.grown(-WALK), fits);
            best = best != null ? best : grow(shared, box, fits);
            if (best != null) {
                opened.set(room.id());
                opened.set(below.id());
            }
        }
        return best;
    }

    /** Finds a small well where two rooms overlap, and pushes its sides out as far as they go; null if there is none. */
    private static @Nullable Rect grow(Rect shared, Rect limit, Predicate<Rect> fits) {
        Rect area = shared.intersection(limit);
        Rect well = null;
        for (int y = area.y0(); y + NARROWEST_WELL <= area.y1() && well == null; y++) {
            for (int x = area.x0(); x + NARROWEST_WELL <= area.x1() && well == null; x++) {
                Rect small = Rect.sized(x, y, NARROWEST_WELL, NARROWEST_WELL);
                well = fits.test(small) ? small : null;
            }
        }
        // The first place is the north-west one, so only two sides can move.
        for (int stuck = 0, turn = 0; well != null && stuck < 2; turn ^= 1) {
            Rect larger = new Rect(well.x0(), well.y0(), well.x1() + turn, well.y1() + 1 - turn);
            boolean grows = larger.equals(larger.intersection(area)) && fits.test(larger);
            well = grows ? larger : well;
            stuck = grows ? 0 : stuck + 1;
        }
        return well;
    }

    private static boolean isAll(Layout layout, Rect area, LayoutRoom room) {
        for (int y = area.y0(); y < area.y1(); y++) {
            for (int x = area.x0(); x < area.x1(); x++) {
                if (layout.roomAt(x, y, room.floor()) != room.id()) {
                    return false;
                }
            }
        }
        return true;
    }

    private static boolean isUnmarked(Layout layout, Rect area, LayoutRoom room) {
        return layout.markers().stream()
                .noneMatch(marker ->
                        marker.floor() == room.floor() && area.overlaps(Rect.sized(marker.x(), marker.y(), 1, 1)));
    }
}
