package dev.pcg.level.dungeon.stamp;

import dev.pcg.random.Rng;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.IntConsumer;

/** Halls: rectangles with pillars or blocks, set symmetrically and clear of the walls. */
final class Pillars {
    /** Smaller halls have no room to walk round a pillar. */
    private static final int NARROWEST = 5;
    /** From this size on, pillars stand two tiles from the walls. */
    private static final int ROOMY = 8;

    private enum Pattern {
        COLONNADE,
        CORNERS,
        CORE,
        FIELD,
        BENCHES
    }

    private static final List<Pattern> PATTERNS = List.of(
            Pattern.COLONNADE, Pattern.COLONNADE, Pattern.CORNERS, Pattern.CORE, Pattern.FIELD, Pattern.BENCHES);

    private Pillars() {}

    static void draw(Rect area, BitPlane floor, Rng rng) {
        floor.fill(area, true);
        if (Math.min(area.width(), area.height()) < NARROWEST) {
            return;
        }
        boolean runsEast = area.width() >= area.height();
        int length = Math.max(area.width(), area.height());
        int breadth = Math.min(area.width(), area.height());
        int aisle = breadth >= ROOMY ? 2 : 1;
        int end = length >= ROOMY ? 2 : 1;
        // Each block is given for one quarter of the hall, along its length and then across it.
        Consumer<Rect> mirrored = block -> {
            for (int quarter = 0; quarter < 4; quarter++) {
                int along = quarter % 2 == 0 ? block.x0() : length - block.x1();
                int across = quarter / 2 == 0 ? block.y0() : breadth - block.y1();
                floor.fill(
                        runsEast
                                ? Rect.sized(area.x0() + along, area.y0() + across, block.width(), block.height())
                                : Rect.sized(area.x0() + across, area.y0() + along, block.height(), block.width()),
                        false);
            }
        };
        switch (rng.pick(PATTERNS)) {
            case COLONNADE -> forEachPost(length, end, along -> mirrored.accept(Rect.sized(along, aisle, 1, 1)));
            case CORNERS ->
                mirrored.accept(Rect.sized(end, aisle, breadth > ROOMY + 2 ? 2 : 1, breadth > ROOMY + 2 ? 2 : 1));
            case CORE ->
                mirrored.accept(new Rect(
                        Math.max(2, length / 3 + 1),
                        Math.max(2, breadth / 3 + 1),
                        (length + 1) / 2,
                        (breadth + 1) / 2));
            case FIELD ->
                forEachPost(
                        length,
                        end,
                        along -> forEachPost(
                                breadth, aisle, across -> mirrored.accept(Rect.sized(along, across, 1, 1))));
            case BENCHES -> mirrored.accept(new Rect(end, aisle, Math.max(end + 1, (length - 2) / 2), aisle + 1));
        }
    }

    /** Evenly spaced places in the first half of a side, such that their mirror images keep the spacing. */
    private static void forEachPost(int side, int margin, IntConsumer action) {
        int span = side - 1 - 2 * margin;
        int spacing = span % 3 == 0 || span % 2 != 0 ? 3 : span % 4 == 0 && span > 4 ? 4 : 2;
        for (int at = 0; 2 * at <= span; at += spacing) {
            if (span - 2 * at != 1) {
                action.accept(margin + at);
            }
        }
    }
}
