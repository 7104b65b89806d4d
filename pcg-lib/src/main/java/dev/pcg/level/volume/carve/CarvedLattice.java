package dev.pcg.level.volume.carve;

import static dev.pcg.internal.Lists.toReadOnlyList;

import dev.pcg.Progress;
import dev.pcg.internal.Indexes;
import dev.pcg.internal.Lazy;
import dev.pcg.level.RayHit;
import dev.pcg.level.Section;
import dev.pcg.level.volume.Lattice;
import dev.pcg.level.volume.Volume;
import dev.pcg.level.volume.WallFace;
import dev.pcg.mesh.Bounds;
import dev.pcg.mesh.Mesh;
import dev.pcg.mesh.MeshBuilder;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.joml.Vector3fc;
import org.joml.Vector3i;
import org.joml.Vector3ic;
import org.jspecify.annotations.Nullable;

/** A cavity and its sections, as users see them. */
public final class CarvedLattice implements Lattice {
    /**
     * A section, in cells.
     *
     * @param id the section in its cells' labels
     * @param role its room's, or null for a passage
     */
    public record Piece(
            int id, String name, Block extent, @Nullable String role) {}

    private final Cavity cavity;
    private final float cellSize;
    private final Lazy<List<Piece>> pieces;
    private final Lazy<List<Section>> sections = new Lazy<>(this::listSections);
    private final Lazy<int[]> sectionsByLabel = new Lazy<>(this::indexPieces);
    private final Lazy<Map<Integer, List<Fixture>>> fixtures;

    /** The pieces are listed on first use, since point queries need none. */
    public CarvedLattice(Cavity cavity, float cellSize, Supplier<List<Piece>> pieces) {
        this.cavity = cavity;
        this.cellSize = cellSize;
        this.pieces = new Lazy<>(pieces);
        fixtures = new Lazy<>(() -> cavity.fixtures().stream().collect(Collectors.groupingBy(Fixture::section)));
    }

    public static void addPlainWalls(Volume volume, Section section, MeshBuilder mesh) {
        if (!(volume instanceof CarvedLattice lattice)) {
            throw new IllegalArgumentException("plain walls need the lattice of a level, or one from Lattice.of");
        }
        Piece piece = lattice.pieceOf(section);
        lattice.addWalls(piece, lattice.wallsOf(piece), new WallOutlines(lattice.cavity, mesh, lattice.cellSize));
    }

    /** What {@link #addPlainWalls} gives for each section in turn. The mesh is measured first, so that it never has to grow. */
    public Mesh plainWalls(Progress progress) {
        List<Piece> all = pieces.get();
        WallMesher mesher = new WallMesher(cavity);
        List<WallRectangles> walls = new ArrayList<>(all.size());
        MeshBuilder sample = new MeshBuilder(0, 0);
        cavity.fixtures().forEach(fixture -> fixture.solid().addTo(sample, "fixture", null));
        Mesh solids = sample.build();
        int vertices = solids.vertexCount();
        int triangles = solids.triangleCount();
        for (Piece piece : all) {
            WallRectangles found = mesher.wallsOf(piece.id, piece.extent);
            walls.add(found);
            vertices += found.vertexCount();
            triangles += found.triangleCount();
            progress.report(walls.size(), 2L * all.size());
        }
        MeshBuilder mesh = new MeshBuilder(vertices, triangles);
        WallOutlines outlines = new WallOutlines(cavity, mesh, cellSize);
        for (int section = 0; section < all.size(); section++) {
            addWalls(all.get(section), walls.get(section), outlines);
            progress.report(all.size() + section + 1L, 2L * all.size());
        }
        return mesh.build();
    }

    @Override
    public Bounds bounds() {
        return sections().stream().map(Section::bounds).reduce(Bounds::union).orElseThrow();
    }

    @Override
    public List<Section> sections() {
        return sections.get();
    }

    @Override
    public boolean isWall(Vector3fc point) {
        return cavity.labelAt(cavity.cellAt(point)) == Cavity.ROCK || Fixture.anyHolds(cavity.fixtures(), point);
    }

    @Override
    public Optional<RayHit> raycast(Vector3fc origin, Vector3fc direction, float reach) {
        Optional<RayHit> wall = RayCaster.cast(cavity, origin, direction, reach);
        return cavity.fixtures().isEmpty()
                ? wall
                : Fixture.cast(
                                cavity.fixtures(),
                                origin,
                                direction,
                                wall.map(RayHit::distance).orElse(reach))
                        .or(() -> wall);
    }

    @Override
    public float distanceToRock(Vector3fc point, float reach) {
        if (!(reach >= 0)) {
            throw new IllegalArgumentException("a reach is 0 or more, not " + reach);
        }
        return isWall(point) ? 0 : (float) new BallCaster(cavity, cellSize).distanceToRock(point, reach);
    }

    @Override
    public Optional<RayHit> sweep(Vector3fc origin, Vector3fc direction, float radius, float reach) {
        if (!(radius >= 0)) {
            throw new IllegalArgumentException("a radius is 0 or more, not " + radius);
        }
        // A ball gets no farther than its centre would alone.
        Optional<RayHit> centre = raycast(origin, direction, reach);
        if (radius == 0 || isWall(origin)) {
            return centre;
        }
        return new BallCaster(cavity, cellSize)
                .cast(origin, direction, radius, centre.map(RayHit::distance).orElse(reach));
    }

    @Override
    public float cellSize() {
        return cellSize;
    }

    @Override
    public Vector3ic cellAt(Vector3fc point) {
        Cell cell = cavity.cellAt(point);
        return new Vector3i(cell.x(), cell.y(), cell.z());
    }

    @Override
    public Bounds cellBounds(int x, int y, int z) {
        return cavity.bounds(Block.of(new Cell(x, y, z)));
    }

    @Override
    public int sectionAt(int x, int y, int z) {
        int label = cavity.labelAt(x, y, z);
        return label == Cavity.ROCK ? ROCK : sectionsByLabel.get()[Cavity.sectionOf(label)];
    }

    @Override
    public boolean isOpen(int x, int y, int z) {
        return cavity.labelAt(x, y, z) != Cavity.ROCK;
    }

    @Override
    public List<WallFace> faces(Section section) {
        return wallsOf(pieceOf(section)).faces();
    }

    @Override
    public List<Bounds> collisionBoxes(Section section) {
        Piece piece = pieceOf(section);
        return Stream.concat(
                        wallsOf(piece).backing().map(cavity::bounds),
                        fixturesOf(piece).flatMap(fixture -> fixture.boxes().stream()))
                .collect(toReadOnlyList());
    }

    public Cavity cavity() {
        return cavity;
    }

    public Stream<Fixture> fixturesOf(Piece piece) {
        return fixtures.get().getOrDefault(piece.id, List.of()).stream();
    }

    public Piece pieceOf(Section section) {
        return pieces.get()
                .get(Indexes.check("section", section.id(), pieces.get().size()));
    }

    private WallRectangles wallsOf(Piece piece) {
        return new WallMesher(cavity).wallsOf(piece.id, piece.extent);
    }

    private void addWalls(Piece piece, WallRectangles walls, WallOutlines outlines) {
        walls.addTo(outlines, piece.name, piece.role == null ? WallFinishes.PASSAGE : WallFinishes.forRole(piece.role));
        if (!cavity.fixtures().isEmpty()) {
            fixturesOf(piece).forEach(fixture -> fixture.solid().addTo(outlines.mesh(), piece.name, null));
        }
    }

    private List<Section> listSections() {
        List<Section> all = new ArrayList<>();
        pieces.get()
                .forEach(
                        piece -> all.add(new Section(all.size(), piece.name, cavity.bounds(piece.extent), piece.role)));
        return List.copyOf(all);
    }

    private int[] indexPieces() {
        int[] index = new int[pieces.get().stream().mapToInt(Piece::id).max().orElse(0) + 1];
        for (int section = 0; section < pieces.get().size(); section++) {
            index[pieces.get().get(section).id] = section;
        }
        return index;
    }
}
