package dev.pcg.level.kit.build;

import dev.pcg.level.Side;
import dev.pcg.scene.Owner;

/**
 * A straight stretch of upright surface, from its left end as one who faces it sees it.
 *
 * @param first the space in front of its first tile
 * @param front the way that it faces
 * @param owner its room, or the secret door whose leaf it is
 */
record WallRun(Kind kind, Space first, Side front, int tiles, double low, double high, Owner owner) {
    enum Kind {
        WALL,
        /** From the ground up to higher ground. */
        RISER,
        /** From a lower ceiling up, or just under the edge of a floor. */
        HEADER
    }

    /** The way in which it runs. */
    Side right() {
        return Side.COMPASS.get((front.ordinal() + 3) % 4);
    }

    /** On its surface at its left end, at height 0. */
    PieceAxes frame(double tile) {
        return first.frame(tile, front).ownedBy(owner).moved(-tile / 2, 0, -tile / 2);
    }

    boolean isLeaf() {
        return owner.marker() != Owner.NO_MARKER;
    }

    /** Whether another has the same pieces at the same height. */
    boolean isLike(WallRun other) {
        return low == other.low
                && high == other.high
                && owner.equals(other.owner)
                && first.hasFloor() == other.first.hasFloor()
                && first.hasCeiling() == other.first.hasCeiling()
                && first.isSecret() == other.first.isSecret()
                && first.type().isStairs() == other.first.type().isStairs();
    }

    WallRun withTiles(int count) {
        return new WallRun(kind, first, front, count, low, high, owner);
    }
}
