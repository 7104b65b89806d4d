package dev.pcg.level.dungeon.place;

import dev.pcg.level.Side;
import dev.pcg.level.dungeon.stamp.DoorPlace;
import dev.pcg.level.dungeon.stamp.Rect;
import dev.pcg.level.dungeon.stamp.Stamp;
import dev.pcg.random.Rng;
import java.util.function.Predicate;

/** A room in its place: tile 0, 0 of its stamp lies at {@code x, y}. */
public record Piece(Stamp stamp, int x, int y, int floor) {
    public Rect box() {
        return Rect.sized(x, y, stamp.width(), stamp.height());
    }

    public Piece moved(int east, int south) {
        return new Piece(stamp, x + east, y + south, floor);
    }

    /** The same room, with only some of its stamp's places for doors. */
    public Piece withDoors(Predicate<DoorPlace> isAllowed) {
        return new Piece(stamp.withDoors(isAllowed), x, y, floor);
    }

    DoorPlace anyDoor(Rng rng) {
        return anyPlace(rng).moved(x, y);
    }

    /** The same, in its stamp's own tiles. A longer side has more of the doors. */
    DoorPlace anyPlace(Rng rng) {
        int spot = rng.below(2 * (stamp.width() + stamp.height()));
        int side = (spot & 1) * 2 + ((2 * stamp.width() - 1 - spot) >>> 31);
        DoorPlace[] places = stamp.places(Side.COMPASS.get(side));
        while (places.length == 0) {
            places = stamp.places(Side.COMPASS.get(++side % 4));
        }
        return places[rng.below(places.length)];
    }

    double middleX() {
        return x + stamp.width() / 2.0;
    }

    double middleY() {
        return y + stamp.height() / 2.0;
    }
}
