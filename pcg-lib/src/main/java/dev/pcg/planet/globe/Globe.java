package dev.pcg.planet.globe;

import static dev.pcg.internal.Lists.toReadOnlyList;

import dev.pcg.Listener;
import dev.pcg.Metrics;
import dev.pcg.Progress;
import dev.pcg.data.DataWriter;
import dev.pcg.internal.Lazy;
import dev.pcg.mesh.Colours;
import dev.pcg.mesh.Mesh;
import dev.pcg.mesh.Vectors;
import dev.pcg.param.IntType;
import dev.pcg.param.Param;
import dev.pcg.planet.Body;
import dev.pcg.planet.CubeFace;
import dev.pcg.planet.Patch;
import dev.pcg.planet.Place;
import dev.pcg.planet.Projection;
import dev.pcg.planet.SurfaceMap;
import dev.pcg.planet.terrain.SurfaceSample;
import dev.pcg.planet.terrain.Terrain;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.joml.Vector3dc;

/** What planets and asteroids share: a terrain, and the meshes, maps and measures of it. */
public abstract class Globe implements Body {
    public static final IntType RESOLUTIONS = new IntType(1, 1024);
    public static final IntType MAP_SIZES = new IntType(1, 2048);
    public static final IntType OCTAVE_COUNTS = new IntType(1, 20);

    /** Metrics are estimated from this many places along each edge of a face. */
    private static final int PROBES = 12;

    record Measures(double radius, int resolution, Projection projection, int mapSize, int textureSize) {}

    private final Terrain terrain;
    private final Measures measures;
    private final Lazy<List<Place>> probes = new Lazy<>(() -> sample(PROBES));

    Globe(Terrain terrain, Measures measures) {
        this.terrain = terrain;
        this.measures = measures;
    }

    /** It changes no content, so a recipe that was saved without it gets textures too. */
    public static <T> Param<T, Integer> textureSize(int usual) {
        return Param.<T, Integer>of(
                        "texture-size",
                        new IntType(0, 2048),
                        usual,
                        "px",
                        "Width of a face in a GLB's textures, or the resolution if that is more; 0 gives vertex colours")
                .absentAs(usual);
    }

    final Terrain terrain() {
        return terrain;
    }

    @Override
    public final double radius() {
        return measures.radius;
    }

    @Override
    public final double heightLimit() {
        return measures.radius * terrain.relief();
    }

    @Override
    public final Projection projection() {
        return measures.projection;
    }

    @Override
    public final int mapSize() {
        return measures.mapSize;
    }

    @Override
    public final Place at(Vector3dc direction) {
        if (!Vectors.isFinite(Vectors.unit(direction))) {
            throw new IllegalArgumentException("a direction must be finite and not zero");
        }
        SurfaceSample ground = new SurfaceSample(terrain);
        ground.survey(direction);
        return new Place(heightLimit() * ground.elevation + 0.0, ground.biome, ground.colour);
    }

    @Override
    public Mesh mesh(Listener listener) {
        return surface(listener);
    }

    @Override
    public Mesh texturedMesh(Listener listener) {
        Mesh surface = surface(listener);
        // A map that was coarser than the mesh would blur what its vertices show.
        return isTextured()
                ? SurfaceTextures.cover(
                        surface,
                        measures.resolution,
                        terrain,
                        projection(),
                        Math.max(measures.textureSize, measures.resolution),
                        meanColour())
                : surface;
    }

    final boolean isTextured() {
        return measures.textureSize > 0;
    }

    @Override
    public final Mesh mesh(CubeFace face) {
        return mesh(Patch.of(face), measures.resolution, other -> true);
    }

    @Override
    public final Mesh mesh(Patch patch, int resolution, Predicate<Patch> isDrawn) {
        return stitched(patch, resolution, isDrawn).build();
    }

    @Override
    public final Mesh seamlessMesh(Patch patch, int resolution, Predicate<Patch> isDrawn) {
        PatchMesher mesher = stitched(patch, resolution, isDrawn);
        mesher.matchNormals(patch, other -> stepAt(other, isDrawn));
        return mesher.build();
    }

    @Override
    public final SurfaceMap map(CubeFace face, int size) {
        SampledMap.checkSize(size, size);
        double[] lines = IntStream.range(0, size)
                .mapToDouble(i -> projection().onCube((2.0 * i + 1) / size - 1))
                .toArray();
        return new SampledMap(
                terrain,
                size,
                size,
                Math.PI / 2 / size,
                (column, row, direction) -> face.point(1, lines[column], lines[row], direction));
    }

    @Override
    public final SurfaceMap equirectangularMap(int height) {
        SampledMap.checkSize(2L * height, height);
        double[] sines = IntStream.range(0, 2 * height)
                .mapToDouble(i -> StrictMath.sin(Math.PI * (i + 0.5) / height))
                .toArray();
        double[] cosines = IntStream.range(0, 2 * height)
                .mapToDouble(i -> StrictMath.cos(Math.PI * (i + 0.5) / height))
                .toArray();
        return new SampledMap(
                terrain,
                2 * height,
                height,
                Math.PI / height,
                (column, row, direction) ->
                        direction.set(-sines[column] * sines[row], cosines[row], -cosines[column] * sines[row]));
    }

    @Override
    public Metrics metrics() {
        return Metrics.NONE
                .and("triangles", () -> 12.0 * measures.resolution * measures.resolution + extraTriangles())
                .and("size", () ->
                        (float) (2 * Math.max(extraReach(), radius() + heights().getMax())))
                .and("highest", () -> (float) heights().getMax())
                .and("lowest", () -> (float) heights().getMin());
    }

    /** The share of the surface at which a test holds. */
    final double shareOf(Predicate<Place> test) {
        return (float) probes.get().stream().filter(test).count() / probes.get().size();
    }

    int extraTriangles() {
        return 0;
    }

    double extraReach() {
        return 0;
    }

    void writeExtras(DataWriter out) {}

    @Override
    public final void write(DataWriter out) {
        out.beginObject().name("radius").value(radius()).name("heightLimit").value((float) heightLimit());
        out.name("resolution")
                .value(measures.resolution)
                .name("projection")
                .constant(projection())
                .name("mapSize")
                .value(mapSize());
        out.name("biomes").beginList();
        probes.get().stream().map(Place::biome).distinct().sorted().forEach(biome -> {
            out.beginObject()
                    .name("id")
                    .constant(biome)
                    .name("colour")
                    .value(Colours.hex(terrain.colours().of(biome)));
            out.name("share")
                    .value((float) shareOf(place -> place.biome() == biome))
                    .endObject();
        });
        out.endList().name("heights").list(sample(4), (place, list) -> list.value((float) place.height()));
        writeExtras(out);
        out.endObject();
    }

    private DoubleSummaryStatistics heights() {
        return probes.get().stream().mapToDouble(Place::height).summaryStatistics();
    }

    /** The middles of so many squares a side, face by face and row by row. */
    private List<Place> sample(int side) {
        return Stream.of(CubeFace.values())
                .flatMap(face -> IntStream.range(0, side * side).mapToObj(i -> {
                    int row = i / side;
                    return at(Projection.EVEN.direction(face, (i % side + 0.5) / side, (row + 0.5) / side));
                }))
                .collect(toReadOnlyList());
    }

    private Mesh surface(Listener listener) {
        Progress progress = new Progress(listener);
        progress.phase("shaping the surface");
        PatchMesher mesher = new PatchMesher(this, measures.resolution, 6);
        for (CubeFace face : CubeFace.values()) {
            mesher.add(
                    Patch.of(face), edge -> 1, share -> progress.report((long) (100 * (face.ordinal() + share)), 600));
        }
        return mesher.build();
    }

    private PatchMesher stitched(Patch patch, int resolution, Predicate<Patch> isDrawn) {
        if (RESOLUTIONS.check(resolution) > 1 << (Patch.DEEPEST_LEVEL - patch.level())) {
            throw new IllegalArgumentException("at level " + patch.level() + " the resolution may be "
                    + (1 << (Patch.DEEPEST_LEVEL - patch.level())));
        }
        PatchMesher mesher = new PatchMesher(this, resolution, 1);
        mesher.add(
                patch,
                edge -> {
                    int step = stepAt(patch.neighbour(edge), isDrawn);
                    if (resolution % step != 0) {
                        throw new IllegalArgumentException("to meet a patch " + Integer.numberOfTrailingZeros(step)
                                + " levels coarser, the resolution must be a multiple of " + step);
                    }
                    return step;
                },
                share -> {});
        return mesher;
    }

    /** How many of a patch's quads make one of the patch that is drawn in its place; 1 where finer ones are. */
    private static int stepAt(Patch patch, Predicate<Patch> isDrawn) {
        for (int levels = 0; levels <= patch.level(); levels++) {
            if (isDrawn.test(patch.ancestor(levels))) {
                return 1 << levels;
            }
        }
        return 1;
    }

    private int meanColour() {
        List<Place> places = probes.get();
        int mean = 0;
        for (int shift = 0; shift < 24; shift += 8) {
            int total = 0;
            for (Place place : places) {
                total += (place.colour() >> shift) & 0xFF;
            }
            mean |= (total / places.size()) << shift;
        }
        return mean;
    }
}
