package dev.pcg.crystal;

import static dev.pcg.internal.Lists.toReadOnlyList;

import dev.pcg.Content;
import dev.pcg.Listener;
import dev.pcg.Meshable;
import dev.pcg.Metrics;
import dev.pcg.Progress;
import dev.pcg.Recipe;
import dev.pcg.data.DataWriter;
import dev.pcg.mesh.Colours;
import dev.pcg.mesh.Material;
import dev.pcg.mesh.Mesh;
import dev.pcg.mesh.MeshBuilder;
import dev.pcg.mesh.Placement;
import dev.pcg.mesh.Seat;
import dev.pcg.mesh.TextureMaps;
import dev.pcg.mesh.Translucency;
import dev.pcg.mesh.Vectors;
import dev.pcg.mesh.solid.Skin;
import dev.pcg.mesh.solid.Solid;
import dev.pcg.random.Rng;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.joml.Vector3f;

/** A cluster of crystals. It stands on the plane y = 0 and sinks no more than a fiftieth of its size below it. */
public final class Crystal implements Content, Meshable {
    private static final Material ROCK = Material.matte("rock", 0x4A4650);
    /** Of a cluster's size, how far shards have flown in the shattered form. */
    private static final double SCATTER = 0.35;
    /** Of a cluster's size, how far light goes through a usual piece. */
    private static final double DEPTH = 0.2;
    /** Its index of refraction. */
    private static final float QUARTZ = 1.55f;

    private static final float POLISHED = 0.1f;
    private static final float DULL = 0.2f;

    private final Recipe<Crystal> recipe;
    private final int colour;
    /** Neighbouring faces differ a little, as they do in a clear stone. */
    private final List<Material> facets;

    private final List<Prism> prisms;
    private final double scale;
    private final Mesh whole;

    Crystal(Recipe<Crystal> recipe) {
        this.recipe = recipe;
        Rng paint = recipe.seed().child("colour").rng();
        List<Integer> colours = recipe.get(Crystals.COLOURS);
        // From green through blue and red to amber: the yellows between turn muddy in shade.
        colour = colours.isEmpty()
                ? Colours.hsv(paint.uniform(0.37, 1.08), paint.uniform(0.62, 0.88), 1)
                : paint.pick(colours);
        TextureMaps light = isClear()
                ? new TextureMaps(
                        null,
                        null,
                        null,
                        Interior.light(recipe.seed().child("interior"), colour, recipe.get(Crystals.GLOW)))
                : TextureMaps.NONE;
        facets = IntStream.range(0, 3).mapToObj(index -> facet(index, light)).collect(toReadOnlyList());
        ClusterGrowth growth =
                new ClusterGrowth(recipe, recipe.seed().child("growth").rng());
        prisms = growth.grow();
        List<Solid> solids = new ArrayList<>(prisms.stream()
                .map(prism -> prism.solid(side -> facets.get(side % facets.size())))
                .collect(toReadOnlyList()));
        Habit habit = recipe.get(Crystals.HABIT);
        if (habit != Habit.BLOCKS) {
            solids.add(growth.bed(
                    habit == Habit.DRUSE ? 1 : habit == Habit.SPIRE ? 0.22 : 0.38,
                    habit == Habit.DRUSE ? 0.17 : 0.07,
                    ROCK));
        }
        double reach = solids.stream()
                .flatMap(solid -> solid.faces().stream())
                .flatMap(face -> face.corners().stream())
                .mapToDouble(corner -> Vectors.length(corner.x(), corner.y(), corner.z()))
                .max()
                .orElseThrow();
        scale = size() / reach;
        whole = meshOf(solids);
    }

    @Override
    public Recipe<Crystal> recipe() {
        return recipe;
    }

    /** sRGB, as {@code 0xRRGGBB}. */
    public int colour() {
        return colour;
    }

    /** No part of the whole cluster is further than this from the origin, in metres. */
    public double size() {
        return recipe.get(Crystals.SIZE);
    }

    @Override
    public Mesh mesh(Listener listener) {
        new Progress(listener).phase("cutting facets");
        if (recipe.get(Crystals.FORM) == Form.WHOLE) {
            return whole;
        }
        MeshBuilder mesh = new MeshBuilder();
        for (Shard shard : shatter()) {
            Vector3f flown = new Vector3f(shard.direction())
                    .mul((float) (SCATTER * size()))
                    .add(shard.position());
            mesh.add(shard.mesh(), Placement.standing(flown, shard.direction(), 1));
        }
        return mesh.build();
    }

    /**
     * Where to put the whole cluster so that it grows from a spawn on a wall, such as a level's {@code CRYSTAL} ones.
     * It shrinks if need be to the space that the spawn keeps free, so it enters no other wall and no other spawn.
     */
    public Placement seatOn(Seat spawn) {
        return Placement.standing(spawn.position(), spawn.facing(), Math.min(1, spawn.radius() / size()));
    }

    /** The whole cluster in a level's coordinates, placed by {@link #seatOn}. */
    public Mesh meshOn(Seat spawn) {
        return new MeshBuilder().add(whole, seatOn(spawn)).build();
    }

    /** What is left when it breaks; the same each time. */
    public List<Shard> shatter() {
        Rng rng = recipe.seed().child("shards").rng();
        List<Shard> shards = new ArrayList<>();
        for (int left = recipe.get(Crystals.SHARDS).draw(rng); left > 0; left--) {
            Prism source = rng.pick(prisms);
            Vector3d position = Vectors.between(source.foot(), source.tip(), rng.uniform(0.3, 0.9))
                    .mul(scale);
            Vector3d way = rng.unitVector();
            Vector3d direction = Vectors.unit(way.x, 0.1 + Math.abs(way.y), way.z);
            shards.add(new Shard(
                    pyramid("shard_" + shards.size(), rng),
                    new Vector3f().set(position),
                    new Vector3f().set(direction)));
        }
        return shards;
    }

    @Override
    public Metrics metrics() {
        return Metrics.NONE
                .and("triangles", () -> mesh().triangleCount())
                .and("size", () -> mesh().bounds().longestSide())
                .and("pieces", prisms::size);
    }

    @Override
    public void write(DataWriter out) {
        out.beginObject()
                .name("colour")
                .value(Colours.hex(colour))
                .name("sides")
                .value(prisms.get(0).outline().size());
        mesh().writeOutline(out);
        out.name("shards")
                .list(
                        shatter(),
                        (shard, list) -> list.beginObject()
                                .name("position")
                                .point(shard.position())
                                .name("direction")
                                .point(shard.direction())
                                .endObject());
        out.endObject();
    }

    private boolean isClear() {
        return recipe.get(Crystals.CLARITY) > 0;
    }

    private Material facet(int index, TextureMaps light) {
        int shade = Colours.shade(colour, 1 - 0.13 * index);
        int emission = Colours.shade(shade, recipe.get(Crystals.GLOW));
        Material facet = new Material("crystal_" + index, shade, emission, isClear() ? POLISHED : DULL, 0);
        float clarity = recipe.get(Crystals.CLARITY).floatValue();
        return isClear()
                ? facet.withMaps(light)
                        .withTranslucency(new Translucency(
                                1, clarity, QUARTZ, Colours.shade(colour, 1.3), (float) (DEPTH * size())))
                : facet;
    }

    private Mesh meshOf(List<Solid> solids) {
        MeshBuilder mesh = new MeshBuilder();
        for (int i = 0; i < solids.size(); i++) {
            Solid solid = solids.get(i).moved(point -> new Vector3d(point).mul(scale));
            if (i == prisms.size()) {
                solid.addTo(mesh, "bed", null);
            } else {
                // Deep at the foot and pale at the tip.
                double height = scale * prisms.get(i).tip().y;
                solid.addTo(
                        mesh,
                        "piece_" + i,
                        (point, material) -> Colours.shade(material.colour(), 0.42 + 0.86 * point.y() / height));
            }
        }
        return lit(
                mesh.build(),
                prisms.stream()
                        .map(prism -> new Interior.Axis(
                                new Vector3d(prism.foot()).mul(scale),
                                prism.tip().mul(scale)))
                        .collect(toReadOnlyList()));
    }

    private Mesh lit(Mesh mesh, List<Interior.Axis> axes) {
        return isClear() ? Interior.mapped(mesh, axes) : mesh;
    }

    private Mesh pyramid(String name, Rng rng) {
        double height = size() * rng.uniform(0.12, 0.28);
        double x = height * rng.uniform(0.18, 0.35);
        double z = height * rng.uniform(0.18, 0.35);
        double y = -height / 4;
        List<Vector3dc> base =
                List.of(new Vector3d(x, y, z), new Vector3d(-x, y, z), new Vector3d(-x, y, -z), new Vector3d(x, y, -z));
        MeshBuilder mesh = new MeshBuilder();
        Solid.loft(
                        List.of(base, List.of(new Vector3d(0, y + height, 0))),
                        (segment, side) -> Skin.of(facets.get(side % 2)))
                .addTo(mesh, name, null);
        return lit(mesh.build(), List.of(new Interior.Axis(new Vector3d(0, y, 0), new Vector3d(0, y + height, 0))));
    }
}
