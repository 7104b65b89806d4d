package dev.pcg.level.surface;

import dev.pcg.level.Section;
import dev.pcg.level.volume.Volume;
import dev.pcg.level.volume.carve.CarvedLattice;
import dev.pcg.mesh.Mesh;
import dev.pcg.mesh.MeshBuilder;

/**
 * Turns a volume into triangles, a section at a time. The walls of all sections must together seal the open space,
 * face into it, and meet vertex to vertex. Props are closed solids that face outward, and may sink into the walls.
 */
@FunctionalInterface
public interface Mesher {
    /** The flat walls of a {@link dev.pcg.level.volume.Lattice}, in few triangles, with colours by each room's role. */
    Mesher PLAIN = CarvedLattice::addPlainWalls;

    /** Adds one section. Name each part after the section, and it becomes one node of a GLB file. */
    void addWalls(Volume volume, Section section, MeshBuilder mesh);

    default Mesh mesh(Volume volume, Section section) {
        MeshBuilder mesh = new MeshBuilder();
        addWalls(volume, section, mesh);
        return mesh.build();
    }

    /** Every section, in order. */
    default Mesh mesh(Volume volume) {
        MeshBuilder mesh = new MeshBuilder();
        volume.sections().forEach(section -> addWalls(volume, section, mesh));
        return mesh.build();
    }
}
