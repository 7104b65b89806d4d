package dev.pcg.level.cave;

import dev.pcg.Recipe;
import dev.pcg.field.Isosurface;
import dev.pcg.field.ScalarField;
import dev.pcg.level.Room;
import dev.pcg.level.Section;
import dev.pcg.level.Spawn;
import dev.pcg.level.cave.chamber.Chamber;
import dev.pcg.level.cave.edit.CaveArrangement;
import dev.pcg.level.plan.Plan;
import dev.pcg.level.plan.PlannedLevel;
import dev.pcg.level.surface.Mesher;
import dev.pcg.mesh.Mesh;
import dev.pcg.scene.PlacedLight;
import java.util.List;
import org.joml.Vector3fc;

/**
 * A level of chambers and tunnels in rock. Its {@link #volume()} goes by the very triangles of that rock, without a
 * theme's props. Each section is meshed when it is first needed, so a large cave costs little until it is explored.
 */
public interface CaveLevel extends PlannedLevel {
    @Override
    Recipe<CaveLevel> recipe();

    @Override
    CaveLevel withSpawns(List<Spawn> spawns);

    @Override
    CaveLevel withSurface(Mesher mesher);

    /** The corners of a line that a chamber's walls never pass, at the height of its floor. It needs no mesh, and suits a map. */
    List<Vector3fc> outline(Room room);

    /** Where its chambers lie. */
    CaveArrangement arrangement();

    @Override
    default Recipe<CaveLevel> settled() {
        return recipe().with(Cave.ARRANGEMENT, arrangement());
    }

    /** The cave of another plan, in which chambers with the same ids stay where they are as far as they can. */
    default CaveLevel withPlan(Plan other) {
        return Cave.COUNTS.replan(settled(), Cave.PLAN, Cave.LOCKED, other).generate();
    }

    /** This cave with just these chambers locked. Its recipe keeps their places, kinds and sizes under any seed. */
    default CaveLevel withLocked(String... rooms) {
        return settled().with(Cave.LOCKED, List.of(rooms)).generate();
    }

    /** This cave with one chamber made anew. One that is locked is refused. */
    default CaveLevel withRerolled(String room) {
        CaveKeeping.requireUnlocked(recipe(), room);
        return recipe().with(Cave.ARRANGEMENT, arrangement().without(room)).generate();
    }

    /** This cave with one chamber some metres away. A move for which another would have to give way is refused. */
    default CaveLevel withMoved(String room, double east, double south) {
        CaveKeeping.requireUnlocked(recipe(), room);
        return CaveKeeping.digExactly(recipe(), arrangement().moved(room, east, south), room);
    }

    /** For each room, at the index of its id. */
    List<Chamber> chambers();

    /**
     * The function whose surface is the rock: about the metres to the nearest rock, below zero within it, and never more
     * than 2.5 either way. It is much quicker than the volume's exact queries, and needs no mesh. It also has some
     * bubbles and floating lumps, which the mesh leaves out.
     */
    ScalarField field();

    /**
     * One section with another {@link Cave#VOXEL}, and the same props. Sections of one resolution meet vertex to vertex,
     * and keep the clearance. Spawns sit on the triangles of the recipe's own resolution.
     */
    Mesh mesh(Section section, float voxel);

    /** The bare rock of one section, with no seams or props: what a physics engine wants. */
    Isosurface rock(Section section);

    /** The lights of one section. */
    List<PlacedLight> lights(Section section);
}
