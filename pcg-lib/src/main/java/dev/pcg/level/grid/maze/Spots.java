package dev.pcg.level.grid.maze;

import dev.pcg.level.Side;
import dev.pcg.level.grid.Anchor;
import dev.pcg.level.volume.carve.Block;
import dev.pcg.level.volume.carve.Cell;

/** The places that an anchor allows a room of one size, numbered so that they can be drawn or scanned. */
record Spots(Floorplan plan, Anchor anchor, int layer, int width, int depth) {
    /** Where the middle is taken, as in a ring, a central room moves out along the compass points. */
    private static final int RAYS = 4;

    int count() {
        GridSize size = plan.size();
        if (width > size.width() || depth > size.height()) {
            return 0;
        }
        return switch (anchor.kind()) {
            case NORTH, SOUTH -> size.width() - width + 1;
            case EAST, WEST -> size.height() - depth + 1;
            case CENTRE -> RAYS * Math.max(size.width(), size.height());
            case ANY -> (size.width() - width + 1) * (size.height() - depth + 1);
            case CELL -> width * depth;
        };
    }

    /** Whether lower numbers are better, so that they should be tried in order. */
    boolean isRanked() {
        return anchor.kind() == Anchor.Kind.CENTRE;
    }

    /** A place, which need not be vacant. */
    Block get(int number) {
        int spareX = plan.size().width() - width;
        int spareZ = plan.size().height() - depth;
        return switch (anchor.kind()) {
            case NORTH -> inward(at(number, 0), Side.SOUTH);
            case SOUTH -> inward(at(number, spareZ), Side.NORTH);
            case WEST -> inward(at(0, number), Side.EAST);
            case EAST -> inward(at(spareX, number), Side.WEST);
            case CENTRE -> {
                Side ray = Side.COMPASS.get(number % RAYS);
                yield at(spareX / 2 + ray.along(0) * (number / RAYS), spareZ / 2 + ray.along(2) * (number / RAYS));
            }
            case ANY -> at(number % (spareX + 1), number / (spareX + 1));
            case CELL -> at(anchor.x() - number % width, anchor.z() - number / width);
        };
    }

    /** How many cells a place lies in from its edge, which is more than 0 only where the outline is cut back. */
    int inset(Block place) {
        Side edge = anchor.edge();
        if (edge == null) {
            return 0;
        }
        return edge.sign() < 0
                ? place.start(edge.axis())
                : plan.size().layer(layer).end(edge.axis()) - place.end(edge.axis());
    }

    /** Slides a place in from the grid's edge to the outline's. */
    private Block inward(Block start, Side way) {
        Block whole = plan.size().layer(layer);
        Block place = start;
        while (place.overlaps(whole) && plan.footprint().excludesPartOf(place)) {
            place = place.moved(way.along(0), 0, way.along(2));
        }
        return place;
    }

    private Block at(int x, int z) {
        return Block.sized(new Cell(x, layer, z), width, 1, depth);
    }
}
