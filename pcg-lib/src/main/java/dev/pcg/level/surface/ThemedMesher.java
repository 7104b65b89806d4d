package dev.pcg.level.surface;

import dev.pcg.Seed;
import dev.pcg.internal.Indexes;
import dev.pcg.level.Level;
import dev.pcg.level.Section;
import dev.pcg.level.built.Clearance;
import dev.pcg.level.built.ThemedLattice;
import dev.pcg.level.check.FreeSpace;
import dev.pcg.level.theme.Theme;
import dev.pcg.level.volume.Lattice;
import dev.pcg.level.volume.Volume;
import dev.pcg.level.volume.carve.CarvedLattice;
import dev.pcg.mesh.MeshBuilder;
import dev.pcg.scene.Lit;
import dev.pcg.scene.PlacedLight;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * The walls, props and lights that a theme gives one lattice. It is what {@code tunnels}, {@code grid} and
 * {@code dungeon} use for their own theme, and is safe to share between threads.
 */
public final class ThemedMesher implements Mesher, Lit {
    private final Volume volume;
    /** Null for the plain theme. */
    private final @Nullable ThemedLattice works;
    /** Those of each section that has been meshed. */
    private final Map<Integer, List<PlacedLight>> lights = new ConcurrentHashMap<>();

    private ThemedMesher(Volume volume, @Nullable ThemedLattice works) {
        this.volume = volume;
        this.works = works;
    }

    /** For a level whose volume is a lattice. It frames the doors, and keeps clear of the route and the spawns. */
    public static ThemedMesher of(Level level, Theme theme) {
        return of(level, theme, section -> level.recipe().seed());
    }

    /** The same, where each section is furnished as it would be under a seed of your choice. */
    public static ThemedMesher of(Level level, Theme theme, Function<Section, Seed> seedOfSection) {
        CarvedLattice lattice = carved(level.volume());
        Clearance gauge = Clearance.of(lattice.cavity(), level);
        return new ThemedMesher(
                lattice,
                theme.isPlain()
                        ? null
                        : new ThemedLattice(
                                lattice,
                                theme,
                                level.recipe().seed(),
                                seedOfSection,
                                gauge,
                                FreeSpace.of(level),
                                level.doors()));
    }

    /** For a lattice of your own. One cell is taken to be as wide as a passage, and sets the size of everything. */
    public static ThemedMesher of(Lattice lattice, Theme theme, Seed seed) {
        CarvedLattice carved = carved(lattice);
        Clearance gauge = Clearance.of(carved.cavity(), carved.cellSize());
        return new ThemedMesher(
                carved,
                theme.isPlain()
                        ? null
                        : new ThemedLattice(carved, theme, seed, section -> seed, gauge, FreeSpace.NONE, List.of()));
    }

    private static CarvedLattice carved(Volume volume) {
        if (volume instanceof CarvedLattice lattice) {
            return lattice;
        }
        throw new IllegalArgumentException("themed walls need the lattice of a level, or one from Lattice.of");
    }

    /** @param given must be the volume that this was made for */
    @Override
    @SuppressWarnings("ReferenceEquality") // A lattice equals only itself.
    public void addWalls(Volume given, Section section, MeshBuilder mesh) {
        if (given != volume) {
            throw new IllegalArgumentException("this mesher was made for another volume");
        }
        if (works == null) {
            PLAIN.addWalls(volume, section, mesh);
        } else {
            lights.put(Indexes.check("section", section.id(), volume.sections().size()), works.build(section, mesh));
        }
    }

    /** Lamps go where the walls leave room, so this meshes the sections that have not been meshed yet. */
    @Override
    public List<PlacedLight> lights() {
        List<PlacedLight> all = new ArrayList<>();
        for (Section section : works == null ? List.<Section>of() : volume.sections()) {
            if (!lights.containsKey(section.id())) {
                mesh(volume, section);
            }
            all.addAll(Objects.requireNonNull(lights.get(section.id())));
        }
        return List.copyOf(all);
    }
}
