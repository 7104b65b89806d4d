package dev.pcg.level.volume;

import dev.pcg.level.Section;
import dev.pcg.level.volume.carve.DrawnCavity;
import dev.pcg.mesh.Bounds;
import java.util.List;
import org.joml.Vector3fc;
import org.joml.Vector3ic;

/**
 * A volume of box-shaped cells, each open or rock. Cells need not be cubes, nor of one size: in a grid level, thin
 * cells hold the walls between the wide ones. Their numbers may be negative. A dungeon's stairs and railings stand
 * in open cells: the mesh, the queries of {@link Volume} and the collision boxes have them, and cells and faces do not.
 */
public interface Lattice extends Volume {
    /** Stands in for a section's id in the rock. */
    int ROCK = -1;

    /** Says which cells are open. */
    interface OpenCells {
        boolean isOpen(int x, int y, int z);
    }

    /**
     * A lattice of your own cubes, with the low corner of cell 0, 0, 0 at the origin. Each cell is asked about once.
     * Where two open cells touch only along an edge, four faces of the mesh share that edge.
     */
    static Lattice of(int width, int height, int depth, float cellSize, OpenCells cells) {
        return DrawnCavity.lattice(width, height, depth, cellSize, cells);
    }

    /** The metres that one repeat of a wall texture spans. */
    float cellSize();

    /** The cell that holds a point. */
    Vector3ic cellAt(Vector3fc point);

    Bounds cellBounds(int x, int y, int z);

    /** The id of the section that a cell is part of, or {@link #ROCK}. */
    int sectionAt(int x, int y, int z);

    default boolean isOpen(int x, int y, int z) {
        return sectionAt(x, y, z) != ROCK;
    }

    /** Each face between one of a section's cells and the rock. Those of all sections seal the volume. */
    List<WallFace> faces(Section section);

    /** Solid boxes behind every wall of a section, for a physics engine. They lie in the rock, and may overlap. */
    List<Bounds> collisionBoxes(Section section);
}
