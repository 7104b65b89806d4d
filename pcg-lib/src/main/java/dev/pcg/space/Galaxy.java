package dev.pcg.space;

import static dev.pcg.internal.Lists.toReadOnlyList;

import dev.pcg.Content;
import dev.pcg.Metrics;
import dev.pcg.Recipe;
import dev.pcg.Seed;
import dev.pcg.data.DataWriter;
import dev.pcg.mesh.Colours;
import dev.pcg.mesh.Placement;
import dev.pcg.mesh.Vectors;
import dev.pcg.random.Rng;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.joml.Vector3f;

/** Star systems round a black core. Points are in metres from the middle of its chunk, and no two systems overlap. */
public final class Galaxy implements Content {
    /** No two stars are nearer, in metres. */
    public static final double LEAST_SPACING = 2.2 * Star.MOST_REACH;

    private static final double CORE_RADIUS = 40_000;
    private static final int OLD_LIGHT = 0xFFC98A;
    private static final int YOUNG_LIGHT = 0x7FA8FF;
    private static final int GLOWING_GAS = 0xFF6FA8;

    /** A puff of the light between the systems, for pictures. Its colour is sRGB. */
    public record Haze(Vector3dc position, int colour) {}

    private final Recipe<Galaxy> recipe;
    private final Seed seed;
    private final String name;
    private final GalaxyShape shape;
    private final double radius;
    private final Vector3dc centre;
    private final Placement tilt;
    private final Swirl swirl;
    private final List<Vector3dc> positions;

    Galaxy(Recipe<Galaxy> recipe) {
        this.recipe = recipe;
        seed = chunk().seedIn(recipe.seed());
        Rng rng = seed.child("galaxy").rng();
        name = Naming.any(rng);
        shape = rng.pick(recipe.get(Galaxies.SHAPES));
        int count = recipe.get(Galaxies.SYSTEMS).draw(rng);
        radius = Math.rint(LEAST_SPACING * (5 + Math.sqrt(count)));
        double room = Chunk.EDGE / 2 - 1.25 * radius;
        centre = new Vector3d(
                Math.rint(rng.uniform(-room, room)),
                Math.rint(rng.uniform(-room, room)),
                Math.rint(rng.uniform(-room, room)));
        tilt = Placement.standing(
                new Vector3f(), new Vector3f().set(Vectors.unit(rng.unitVector().add(0, 1.3, 0))), 1);
        swirl = new Swirl(shape, recipe.get(Galaxies.ARMS).draw(rng), recipe.get(Galaxies.TWIST), rng);
        positions = PoissonDisk.scatter(
                        count,
                        LEAST_SPACING / radius,
                        swirl,
                        seed.child("places").rng())
                .stream()
                .<Vector3dc>map(this::inChunk)
                .collect(toReadOnlyList());
    }

    @Override
    public Recipe<Galaxy> recipe() {
        return recipe;
    }

    public Universe universe() {
        return new Universe(recipe.seed());
    }

    public Chunk chunk() {
        return recipe.get(Galaxies.CHUNK);
    }

    public String name() {
        return name;
    }

    public GalaxyShape shape() {
        return shape;
    }

    /** No star is further from the centre. */
    public double radius() {
        return radius;
    }

    public Vector3dc centre() {
        return centre;
    }

    /** Of the black hole at its centre. */
    public double coreRadius() {
        return CORE_RADIUS;
    }

    /** Turns a direction from the galaxy's own axes, where its disc is the plane y = 0, to the universe's. */
    public Vector3d axis(Vector3dc own) {
        return tilt.direction(own);
    }

    /** The number of its systems. */
    public int size() {
        return positions.size();
    }

    /** Where a system's star is. A system's own axes are the universe's. */
    public Vector3dc position(int index) {
        return positions.get(index);
    }

    public Star star(int index) {
        return Star.of(seed, Objects.checkIndex(index, size()), Star.ANY);
    }

    public Recipe<StarSystem> system(int index) {
        return universe().system(chunk(), Objects.checkIndex(index, size()));
    }

    /** The index of the system whose star is nearest to a point. */
    public int nearest(Vector3dc point) {
        return IntStream.range(0, size())
                .boxed()
                .min(Comparator.comparingDouble(index -> Vectors.distance(position(index), point)))
                .orElseThrow();
    }

    /** Any number of puffs that together show its shape. More of them start with the same ones as fewer. */
    public List<Haze> haze(int count) {
        Rng rng = seed.child("haze").rng();
        List<Haze> puffs = new ArrayList<>();
        while (puffs.size() < count) {
            Vector3d point = swirl.draw(rng, 0.85);
            double youth = swirl.youth(point);
            puffs.add(new Haze(
                    inChunk(point),
                    rng.chance(0.07 * youth * youth) ? GLOWING_GAS : Colours.mix(OLD_LIGHT, YOUNG_LIGHT, youth)));
        }
        return puffs;
    }

    @Override
    public Metrics metrics() {
        return Metrics.NONE
                .and("systems", this::size)
                .and("radius", this::radius)
                .and("blueStars", () -> (double) IntStream.range(0, size())
                        .filter(index -> star(index).type() == StarClass.BLUE)
                        .count());
    }

    @Override
    public void write(DataWriter out) {
        out.beginObject()
                .name("name")
                .value(name)
                .name("chunk")
                .value(chunk().toString())
                .name("shape")
                .constant(shape);
        out.name("radius").value(radius).name("coreRadius").value(CORE_RADIUS);
        out.name("centre").point(centre).name("pole").point(axis(new Vector3d(0, 1, 0)));
        out.name("systems").beginList();
        for (int index = 0; index < size(); index++) {
            star(index).writeFields(out.beginObject().name("index").value(index));
            out.name("position").point(position(index)).endObject();
        }
        out.endList().endObject();
    }

    /** In whole metres, which every reader of a file gets exactly. */
    private Vector3d inChunk(Vector3dc point) {
        Vector3d exact = axis(point).mul(radius).add(centre);
        return exact.set(Math.rint(exact.x), Math.rint(exact.y), Math.rint(exact.z));
    }
}
