package dev.pcg.level.cave.rock;

import dev.pcg.internal.CellIndex;
import dev.pcg.mesh.Bounds;
import java.nio.FloatBuffer;
import java.util.ArrayList;
import java.util.List;
import org.joml.Vector3f;
import org.joml.Vector3i;
import org.joml.Vector3ic;

/** Boxes that stand in for a piece of rock, for a physics engine that takes no triangles. They are right to within a voxel. */
public final class RockBoxes {
    private RockBoxes() {}

    /** A voxel round each solid sample beside the surface, with those in a row from west to east joined. */
    public static List<Bounds> of(RockSections rock, int section) {
        float voxel = rock.voxel();
        CellIndex seen = new CellIndex(1024);
        CellIndex solid = new CellIndex(1024);
        List<Vector3ic> cells = new ArrayList<>();
        FloatBuffer points = rock.piece(section).surface().positions();
        while (points.hasRemaining()) {
            int cubeX = (int) Math.floor(points.get() / voxel);
            int cubeY = (int) Math.floor(points.get() / voxel);
            int cubeZ = (int) Math.floor(points.get() / voxel);
            for (int corner = 0; corner < 8; corner++) {
                int x = cubeX + (corner & 1);
                int y = cubeY + ((corner >> 1) & 1);
                int z = cubeZ + (corner >> 2);
                if (seen.size() == seen.add(x, y, z)
                        && rock.field().at((double) x * voxel, (double) y * voxel, (double) z * voxel) <= 0) {
                    solid.add(x, y, z);
                    cells.add(new Vector3i(x, y, z));
                }
            }
        }
        List<Bounds> boxes = new ArrayList<>();
        for (Vector3ic cell : cells) {
            if (solid.find(cell.x() - 1, cell.y(), cell.z()) == CellIndex.ABSENT) {
                int length = 1;
                while (solid.find(cell.x() + length, cell.y(), cell.z()) != CellIndex.ABSENT) {
                    length++;
                }
                Vector3f min = new Vector3f(cell.x(), cell.y(), cell.z()).sub(0.5f, 0.5f, 0.5f);
                boxes.add(new Bounds(
                        new Vector3f(min).mul(voxel), min.add(length, 1, 1).mul(voxel)));
            }
        }
        return boxes;
    }
}
