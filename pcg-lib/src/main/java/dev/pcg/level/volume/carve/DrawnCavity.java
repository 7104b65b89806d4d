package dev.pcg.level.volume.carve;

import dev.pcg.data.BadInputException;
import dev.pcg.level.volume.Lattice;
import dev.pcg.param.NumberType;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;

/** A user's own cubes, in sections that are cubes too. */
public final class DrawnCavity extends Cavity {
    private static final int SECTION_CELLS = 16;
    private static final int LONGEST_SIDE = 1 << 15;
    private static final int MOST_CELLS = 1 << 28;
    private static final NumberType CELL_SIZES = new NumberType(0.01, 1000);

    private final Block whole;
    /** The sections, as if each were a cell. */
    private final Block sections;

    private final BitSet open = new BitSet();

    private DrawnCavity(Block whole, Ruler ruler) {
        super(ruler, ruler, ruler);
        this.whole = whole;
        sections = new Block(0, 0, 0, sectionsFor(whole.x1()), sectionsFor(whole.y1()), sectionsFor(whole.z1()));
    }

    public static Lattice lattice(int width, int height, int depth, float cellSize, Lattice.OpenCells cells) {
        if (Math.min(width, Math.min(height, depth)) < 1
                || Math.max(width, Math.max(height, depth)) > LONGEST_SIDE
                || (long) width * height * depth > MOST_CELLS) {
            throw new BadInputException("a lattice has sides of 1 to " + LONGEST_SIDE + " cells, and up to "
                    + MOST_CELLS + " cells in all, not " + width + "x" + height + "x" + depth);
        }
        if (!(cellSize >= (float) CELL_SIZES.min() && cellSize <= CELL_SIZES.max())) {
            throw new BadInputException("the size of a cell must be " + CELL_SIZES.describe() + ", not " + cellSize);
        }
        DrawnCavity cavity = new DrawnCavity(new Block(0, 0, 0, width, height, depth), new Ruler(cellSize, 0));
        List<CarvedLattice.Piece> pieces = cavity.carve(cells);
        if (pieces.isEmpty()) {
            throw new BadInputException("a lattice needs at least one open cell");
        }
        return new CarvedLattice(cavity, cellSize, () -> pieces);
    }

    @Override
    public int labelAt(int x, int y, int z) {
        return whole.contains(x, y, z) && open.get(whole.indexOf(x, y, z))
                ? label(sections.indexOf(x / SECTION_CELLS, y / SECTION_CELLS, z / SECTION_CELLS), PLAIN)
                : ROCK;
    }

    private List<CarvedLattice.Piece> carve(Lattice.OpenCells cells) {
        Block[] extents = new Block[sections.volume()];
        for (int index = 0, count = whole.volume(); index < count; index++) {
            Cell cell = whole.cell(index);
            if (cells.isOpen(cell.x(), cell.y(), cell.z())) {
                open.set(index);
                int section = sectionOf(labelAt(cell));
                extents[section] = extents[section] == null ? Block.of(cell) : extents[section].union(Block.of(cell));
            }
        }
        List<CarvedLattice.Piece> pieces = new ArrayList<>();
        for (int section = 0; section < extents.length; section++) {
            if (extents[section] != null) {
                pieces.add(new CarvedLattice.Piece(section, "block_" + pieces.size(), extents[section], null));
            }
        }
        return pieces;
    }

    private static int sectionsFor(int cells) {
        return (cells - 1) / SECTION_CELLS + 1;
    }
}
