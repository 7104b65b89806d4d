package dev.pcg.level.built;

import static dev.pcg.internal.Lists.toReadOnlyList;

import dev.pcg.Seed;
import dev.pcg.internal.BoxTree;
import dev.pcg.level.Door;
import dev.pcg.level.LinkKind;
import dev.pcg.level.Section;
import dev.pcg.level.check.FreeSpace;
import dev.pcg.level.theme.BuiltStyle;
import dev.pcg.level.theme.Palette;
import dev.pcg.level.theme.Theme;
import dev.pcg.level.volume.carve.CarvedLattice;
import dev.pcg.level.volume.carve.Cavity;
import dev.pcg.mesh.Bounds;
import dev.pcg.mesh.MeshBuilder;
import dev.pcg.scene.PlacedLight;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.joml.Vector3dc;

/** What all the sections of one themed lattice share, and the order in which each is built. Safe between threads. */
public final class ThemedLattice {
    final CarvedLattice lattice;
    final Theme theme;
    final Palette palette;
    final Seed seed;
    /** The level's seed, or the one under which a section was furnished before it was kept. */
    final Function<Section, Seed> seedOfSection;

    final Clearance gauge;
    final FreeSpace free;

    private final List<DoorCells> doorways;
    /** The boxes of the doorways, and then those of the stairs and railings: walls must stay flat against them. */
    private final List<Bounds> fittings = new ArrayList<>();

    private final BoxTree fittingTree;

    public ThemedLattice(
            CarvedLattice lattice,
            Theme theme,
            Seed seed,
            Function<Section, Seed> seedOfSection,
            Clearance gauge,
            FreeSpace free,
            List<Door> doors) {
        this.lattice = lattice;
        this.theme = theme;
        this.seed = seed.child("theme");
        this.seedOfSection = seedOfSection;
        this.gauge = gauge;
        this.free = free;
        palette = theme.palette(seed);
        Cavity cavity = lattice.cavity();
        doorways = doors.stream()
                .filter(door -> door.kind() != LinkKind.OPEN || door.namedKey() != null)
                .map(door -> DoorCells.of(door, cavity, gauge))
                .collect(toReadOnlyList());
        doorways.forEach(doorway -> fittings.add(cavity.bounds(doorway.cells())));
        cavity.fixtures().forEach(fixture -> fittings.add(fixture.bounds()));
        fittingTree = new BoxTree(
                IntStream.range(0, fittings.size()).toArray(),
                (index, into, at) -> BoxTree.store(
                        fittings.get(index).min(), fittings.get(index).max(), into, at));
    }

    /** Adds a section to a mesh, and gives its lights. */
    public List<PlacedLight> build(Section section, MeshBuilder mesh) {
        SectionSite site = new SectionSite(this, section);
        List<DoorCells> own = Arrays.stream(fittingTree.near(site.low, site.high, 0))
                .filter(index -> index < doorways.size())
                .sorted()
                .mapToObj(doorways::get)
                .collect(toReadOnlyList());
        List<Panel> panels = Panels.of(
                site.rock,
                site.piece.id(),
                site.piece.extent(),
                own.stream().map(DoorCells::cells).collect(toReadOnlyList()));
        LevelShell shell = theme.built().get(BuiltStyle.ROUGHNESS) > 0 ? new HewnShell(site) : new DressedShell(site);
        Framing framing = new Framing(site);
        Trims trims = new Trims(site);
        for (Panel panel : panels) {
            Vault vault = shell.add(panel);
            if (!panel.isDoorway()) {
                framing.add(panel, vault);
                trims.add(panel);
                FloorSpots.find(site, panel);
            }
        }
        lattice.fixturesOf(site.piece).forEach(fixture -> shell.add(fixture.solid()));
        own.stream()
                .filter(doorway -> Cavity.sectionOf(doorway.label()) == site.piece.id())
                .forEach(doorway -> new DoorFrame(site, doorway).add());
        new Furnishing(site).add();
        site.batch.addTo(mesh, section.name());
        return List.copyOf(site.lights);
    }

    /** The doorways, stairs and railings that come within a margin of the box round two points. */
    List<Fitting> fittingsNear(Vector3dc from, Vector3dc to, double margin) {
        List<Fitting> near = new ArrayList<>();
        for (int index : fittingTree.near(from, to, margin)) {
            near.add(new Fitting(fittings.get(index), index < doorways.size()));
        }
        return near;
    }

    record Fitting(Bounds bounds, boolean isDoorway) {}
}
