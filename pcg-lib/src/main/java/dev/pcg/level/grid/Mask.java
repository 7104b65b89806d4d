package dev.pcg.level.grid;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** A drawn shape for a grid, stretched to its width and height. Masks are equal if their rows are. */
public final class Mask {
    public static final Mask NONE = new Mask(List.of());

    private final List<String> rows;
    private final MaskDrawing.Origin origin;

    /**
     * Reads a drawing, north first. A {@code .}, a door or a marker may be built on; {@code #} and blanks may not, and
     * neither may whatever a short row leaves out. The lines of a grid's text export give the floor of that grid.
     */
    public Mask(List<String> rows) {
        this(rows, null);
    }

    /** A mask whose messages name the lines of the text file that it was drawn in, if there is one. */
    Mask(List<String> lines, @Nullable String file) {
        MaskDrawing drawing = new MaskDrawing(lines, file);
        rows = drawing.rows();
        origin = drawing.origin();
    }

    /** The rows, with {@code .} for every open cell, and without blanks at the ends. */
    public List<String> rows() {
        return rows;
    }

    public boolean isEmpty() {
        return rows.isEmpty();
    }

    public int width() {
        return rows.stream().mapToInt(String::length).max().orElse(0);
    }

    public int height() {
        return rows.size();
    }

    /** Everything outside the mask is solid. */
    public boolean isOpen(int x, int z) {
        return z >= 0
                && z < rows.size()
                && x >= 0
                && x < rows.get(z).length()
                && rows.get(z).charAt(x) == '.';
    }

    MaskDrawing.Origin origin() {
        return origin;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Mask mask && rows.equals(mask.rows);
    }

    @Override
    public int hashCode() {
        return rows.hashCode();
    }

    @Override
    public String toString() {
        return "Mask" + rows;
    }
}
