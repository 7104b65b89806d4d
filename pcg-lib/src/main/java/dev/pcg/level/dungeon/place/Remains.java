package dev.pcg.level.dungeon.place;

import dev.pcg.level.dungeon.stamp.Rect;
import dev.pcg.level.graph.Graph;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The rooms and corridors of an earlier level that a {@link Mender} starts from. None lies west or north of tile 0, 0. */
public final class Remains {
    final @Nullable Piece[] pieces;
    final @Nullable Corridor[] corridors;
    final @Nullable Rect[] nearby;
    final BitSet fixed = new BitSet();
    final List<Stretch> reserved = new ArrayList<>();

    public Remains(Graph graph) {
        pieces = new Piece[graph.nodes()];
        nearby = new Rect[graph.nodes()];
        corridors = new Corridor[graph.edges()];
    }

    /** A room that stays where it is. Unless it is fixed, it gives way if it must. */
    public void keep(int room, Piece piece, boolean isFixed) {
        pieces[room] = piece;
        fixed.set(room, isFixed);
    }

    /** A room that had best lie at or near the box that it had. */
    public void keepNear(int room, Rect box) {
        nearby[room] = box;
    }

    /** A corridor, from its link's first room, that stays if both of its rooms do. */
    public void keep(int link, Corridor corridor) {
        corridors[link] = corridor;
    }

    /** Tiles that will be opened later, and that new rooms and corridors keep clear of. */
    public void reserve(List<Stretch> tiles) {
        reserved.addAll(tiles);
    }

    /** The corridor that was kept for a link, if any. */
    public @Nullable Corridor corridor(int link) {
        return corridors[link];
    }
}
