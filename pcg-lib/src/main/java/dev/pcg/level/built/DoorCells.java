package dev.pcg.level.built;

import dev.pcg.level.Door;
import dev.pcg.level.volume.carve.Block;
import dev.pcg.level.volume.carve.Cavity;
import dev.pcg.level.volume.carve.Cell;
import dev.pcg.mesh.Bounds;
import org.joml.Vector3d;
import org.joml.Vector3f;

/**
 * The cells that a door stands in. Their walls stay where the lattice has them, so that the door fills them.
 *
 * @param axis the one that the door faces along
 * @param label that of its cells
 */
record DoorCells(Door door, int axis, Block cells, int label) {
    /** A door's cell is a whole tile if it takes more than this share of one; the rest is the posts of pinches. */
    private static final double MOST_OF_A_TILE = 0.7;

    private static final float INSIDE = 0.02f;

    static DoorCells of(Door door, Cavity cavity, Clearance gauge) {
        int axis = Panel.sideOf(new Vector3d(door.facing())).axis();
        Bounds slab = door.bounds();
        Vector3f inset = new Vector3f(slab.size())
                .min(new Vector3f((float) gauge.unit()))
                .mul(INSIDE);
        Block cells = Block.spanning(
                cavity.cellAt(new Vector3f(slab.min()).add(inset)), cavity.cellAt(new Vector3f(slab.max()).sub(inset)));
        double depth = cavity.bounds(cells).size().get(axis) / gauge.module();
        if (axis != 1 && depth > MOST_OF_A_TILE && depth < 1 - INSIDE) {
            cells = cells.with(axis, cells.start(axis) - 1, cells.end(axis) + 1);
        }
        Cell middle = cavity.cellAt(slab.centre());
        return new DoorCells(door, axis, cells, cavity.labelAt(middle));
    }
}
