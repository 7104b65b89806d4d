package dev.pcg.internal;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;

/** A bucket for each cube of space that something reaches into, and nothing for the rest. Once it is filled, threads may share it. */
public final class SpatialGrid<B> {
    private final double cellsForAMetre;
    private final Supplier<B> maker;
    private final CellIndex cells = new CellIndex(256);
    private final List<B> buckets = new ArrayList<>();

    public SpatialGrid(double side, Supplier<B> maker) {
        cellsForAMetre = 1 / side;
        this.maker = maker;
    }

    /** Shows the bucket of each cube that meets the box round two points, grown by a margin. */
    public void fill(Vector3dc a, Vector3dc b, double margin, Consumer<B> filler) {
        fill(a, b, margin, middle -> true, filler);
    }

    /** The same for only those cubes whose middles pass a test. */
    public void fill(Vector3dc a, Vector3dc b, double margin, Predicate<Vector3dc> test, Consumer<B> filler) {
        Vector3d middle = new Vector3d();
        Vector3d low = new Vector3d(a).min(b).sub(margin, margin, margin);
        Vector3d high = new Vector3d(a).max(b).add(margin, margin, margin);
        for (int z = cell(low.z); z <= cell(high.z); z++) {
            for (int y = cell(low.y); y <= cell(high.y); y++) {
                for (int x = cell(low.x); x <= cell(high.x); x++) {
                    if (!test.test(middle.set(x + 0.5, y + 0.5, z + 0.5).mul(1 / cellsForAMetre))) {
                        continue;
                    }
                    int index = cells.add(x, y, z);
                    if (index == buckets.size()) {
                        buckets.add(maker.get());
                    }
                    filler.accept(buckets.get(index));
                }
            }
        }
    }

    /** The bucket of the cube that holds a point, if anything was put there. */
    public @Nullable B at(double x, double y, double z) {
        int index = cells.find(cell(x), cell(y), cell(z));
        return index == CellIndex.ABSENT ? null : buckets.get(index);
    }

    private int cell(double coordinate) {
        return (int) Math.floor(coordinate * cellsForAMetre);
    }
}
