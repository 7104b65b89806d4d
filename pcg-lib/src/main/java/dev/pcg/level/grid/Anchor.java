package dev.pcg.level.grid;

import dev.pcg.data.BadInputException;
import dev.pcg.data.Names;
import dev.pcg.level.Side;
import org.jspecify.annotations.Nullable;

/**
 * Where the entrance or the exit goes: along an edge, in the middle, anywhere, or over one cell. Typed as
 * {@code west}, {@code centre}, {@code any} or {@code 3,0}.
 *
 * @param x the column, for {@link Kind#CELL}
 * @param z the row, for {@link Kind#CELL}
 */
public record Anchor(Kind kind, int x, int z) {
    public static final Anchor NORTH = new Anchor(Kind.NORTH, 0, 0);
    public static final Anchor EAST = new Anchor(Kind.EAST, 0, 0);
    public static final Anchor SOUTH = new Anchor(Kind.SOUTH, 0, 0);
    public static final Anchor WEST = new Anchor(Kind.WEST, 0, 0);
    public static final Anchor CENTRE = new Anchor(Kind.CENTRE, 0, 0);
    public static final Anchor ANY = new Anchor(Kind.ANY, 0, 0);

    public enum Kind {
        NORTH,
        EAST,
        SOUTH,
        WEST,
        CENTRE,
        ANY,
        CELL
    }

    public Anchor {
        if (x < 0 || z < 0) {
            throw new BadInputException("cells are counted from 0,0 in the north-west, so there is no " + x + "," + z);
        }
    }

    public static Anchor at(int x, int z) {
        return new Anchor(Kind.CELL, x, z);
    }

    /** The edge that it lies along, if it does. */
    public @Nullable Side edge() {
        return kind.ordinal() < Side.COMPASS.size() ? Side.COMPASS.get(kind.ordinal()) : null;
    }

    @Override
    public String toString() {
        return kind == Kind.CELL ? x + "," + z : Names.of(kind);
    }
}
