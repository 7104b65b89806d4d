package dev.pcg.internal;

import java.util.ArrayList;
import java.util.List;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** Things by the cubes of space that they reach into. Once it is filled, threads may share it. */
public final class SpatialHash<T> {
    private final double side;
    private final CellIndex cells = new CellIndex(256);
    private final List<List<T>> contents = new ArrayList<>();

    public SpatialHash(double side) {
        this.side = side;
    }

    /** Adds a thing to each cube that meets the box round two points, grown by a margin, unless it was the last added there. */
    @SuppressWarnings("ReferenceEquality")
    public void add(T thing, Vector3dc a, Vector3dc b, double margin) {
        Vector3d low = new Vector3d(a).min(b).sub(margin, margin, margin);
        Vector3d high = new Vector3d(a).max(b).add(margin, margin, margin);
        for (int z = cell(low.z); z <= cell(high.z); z++) {
            for (int y = cell(low.y); y <= cell(high.y); y++) {
                for (int x = cell(low.x); x <= cell(high.x); x++) {
                    int index = cells.add(x, y, z);
                    if (index == contents.size()) {
                        contents.add(new ArrayList<>(2));
                    }
                    List<T> things = contents.get(index);
                    if (things.isEmpty() || things.get(things.size() - 1) != thing) {
                        things.add(thing);
                    }
                }
            }
        }
    }

    /** The things in the cube that holds a point, in the order in which they were added. Do not change the list. */
    public List<T> at(double x, double y, double z) {
        int index = cells.find(cell(x), cell(y), cell(z));
        return index == CellIndex.ABSENT ? List.of() : contents.get(index);
    }

    private int cell(double coordinate) {
        return (int) Math.floor(coordinate * (1 / side));
    }
}
