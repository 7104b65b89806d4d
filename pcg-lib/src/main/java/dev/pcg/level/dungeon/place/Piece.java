package dev.pcg.level.dungeon.place;

import dev.pcg.level.dungeon.stamp.Rect;
import dev.pcg.level.dungeon.stamp.Stamp;

/** A room in its place: tile 0, 0 of its stamp lies at {@code x, y}. */
public record Piece(Stamp stamp, int x, int y) {
    public Rect box() {
        return Rect.sized(x, y, stamp.width(), stamp.height());
    }

    double middleX() {
        return x + stamp.width() / 2.0;
    }

    double middleY() {
        return y + stamp.height() / 2.0;
    }
}
