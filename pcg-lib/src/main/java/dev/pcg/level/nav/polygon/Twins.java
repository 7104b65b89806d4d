package dev.pcg.level.nav.polygon;

import java.util.Arrays;
import java.util.function.IntUnaryOperator;

/** Pairs each directed edge with the one that runs back between the same two vertices. */
public final class Twins {
    public static final int NONE = -1;

    private Twins() {}

    /**
     * The twin of each edge, or {@link #NONE}.
     *
     * @param origins the vertex at which each edge starts, or {@link #NONE} for a place that holds no edge
     * @param next gives the edge that starts where one ends
     */
    public static int[] of(int[] origins, IntUnaryOperator next, int vertices) {
        int[] twins = new int[origins.length];
        int[] lastFrom = new int[vertices];
        int[] earlier = new int[origins.length];
        Arrays.fill(twins, NONE);
        Arrays.fill(lastFrom, NONE);
        for (int edge = 0; edge < origins.length; edge++) {
            if (origins[edge] == NONE) {
                continue;
            }
            for (int back = lastFrom[origins[next.applyAsInt(edge)]]; back != NONE; back = earlier[back]) {
                if (origins[next.applyAsInt(back)] == origins[edge]) {
                    twins[edge] = back;
                    twins[back] = edge;
                }
            }
            earlier[edge] = lastFrom[origins[edge]];
            lastFrom[origins[edge]] = edge;
        }
        return twins;
    }
}
