package dev.pcg.planet.bake;

import java.util.Arrays;
import java.util.BitSet;

/** Knows which pixels of an atlas have been painted, so that each is painted once, when it is first wanted. */
final class Backlog {
    /** Paints some pixels of a face's tile, given as the columns of each row. */
    interface FacePainter {
        void paint(int face, BitSet[] rows);
    }

    private final CubeAtlas atlas;
    private final FacePainter painter;
    private final BitSet painted = new BitSet();

    Backlog(CubeAtlas atlas, FacePainter painter) {
        this.atlas = atlas;
        this.painter = painter;
    }

    synchronized void paint(BitSet wanted) {
        BitSet due = new BitSet();
        due.or(wanted);
        due.andNot(painted);
        for (int next = 0; next < CubeAtlas.FACES && !due.isEmpty(); next++) {
            int face = next;
            BitSet[] rows = new BitSet[atlas.tile()];
            Arrays.setAll(rows, row -> due.get(atlas.rowStart(face, row), atlas.rowStart(face, row) + rows.length));
            if (!Arrays.stream(rows).allMatch(BitSet::isEmpty)) {
                painter.paint(face, rows);
            }
        }
        painted.or(due);
    }

    /** The columns of a row, in order. */
    static int[] columnsOf(BitSet row) {
        int[] columns = new int[row.cardinality()];
        for (int i = 0, first = row.nextSetBit(0); first >= 0; first = row.nextSetBit(first)) {
            for (int end = row.nextClearBit(first); first < end; first++) {
                columns[i++] = first;
            }
        }
        return columns;
    }
}
