package dev.pcg.level.base;

import dev.pcg.internal.Indexes;
import dev.pcg.level.NavGraph;
import java.util.Arrays;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/** A navigation graph whose nodes are the open ones of some numbered cells, in order. */
public abstract class OpenCellGraph implements NavGraph {
    private final int[] open;

    protected OpenCellGraph(int cells, IntPredicate isOpen) {
        open = IntStream.range(0, cells).filter(isOpen).toArray();
    }

    @Override
    public final int nodeCount() {
        return open.length;
    }

    protected final int cellOf(int node) {
        return open[Indexes.check("node", node, open.length)];
    }

    protected final int nodeOf(int cell) {
        return Arrays.binarySearch(open, cell);
    }
}
