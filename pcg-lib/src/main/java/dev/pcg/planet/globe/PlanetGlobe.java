package dev.pcg.planet.globe;

import dev.pcg.Listener;
import dev.pcg.Metrics;
import dev.pcg.Recipe;
import dev.pcg.data.DataWriter;
import dev.pcg.mesh.Colours;
import dev.pcg.mesh.Mesh;
import dev.pcg.mesh.MeshBuilder;
import dev.pcg.mesh.Placement;
import dev.pcg.planet.Biome;
import dev.pcg.planet.Planet;
import dev.pcg.planet.Planets;
import dev.pcg.planet.geology.Geology;
import dev.pcg.planet.geology.River;
import dev.pcg.planet.terrain.TectonicTerrain;
import dev.pcg.planet.terrain.Terrain;
import dev.pcg.random.Rng;
import java.util.List;
import java.util.Optional;

/** A globe with seas, rings and a sky. */
public final class PlanetGlobe extends Globe implements Planet {
    private static final List<Biome> NOT_LAND = List.of(
            Biome.OCEAN,
            Biome.SHALLOWS,
            Biome.SEA_ICE,
            Biome.SALT_FLAT,
            Biome.LAVA,
            Biome.BELT,
            Biome.ZONE,
            Biome.STORM,
            Biome.LAKE);

    private final Recipe<Planet> recipe;
    private final List<Ring> rings;

    public PlanetGlobe(Recipe<Planet> recipe, Terrain terrain) {
        super(
                terrain,
                new Measures(
                        recipe.get(Planets.RADIUS),
                        recipe.get(Planets.RESOLUTION),
                        recipe.get(Planets.PROJECTION),
                        recipe.get(Planets.MAP_SIZE),
                        recipe.get(Planets.TEXTURE_SIZE)));
        this.recipe = recipe;
        Rng rng = recipe.seed().child("rings").rng();
        rings = Rings.draw(
                recipe.get(Planets.RINGS).draw(rng),
                radius() + heightLimit(),
                terrain().colours().of(Biome.ZONE),
                rng);
    }

    @Override
    public Recipe<Planet> recipe() {
        return recipe;
    }

    @Override
    public List<Ring> rings() {
        return rings;
    }

    @Override
    public Mesh mesh(Listener listener) {
        Mesh surface = super.mesh(listener);
        if (rings.isEmpty()) {
            return surface;
        }
        MeshBuilder whole = startWith(surface);
        Rings.addTo(whole, rings);
        return whole.build();
    }

    @Override
    public Mesh texturedMesh(Listener listener) {
        Mesh surface = super.texturedMesh(listener);
        Sky sky = new Sky(recipe);
        if (rings.isEmpty() && sky.isEmpty()) {
            return surface;
        }
        MeshBuilder whole = startWith(surface);
        if (isTextured()) {
            Rings.addTexturedTo(whole, rings, recipe.seed().child("ringlets"));
        } else {
            Rings.addTo(whole, rings);
        }
        sky.addTo(whole);
        return whole.build();
    }

    @Override
    public List<String> intangiblePieces() {
        return List.of(Rings.PIECE, Sky.CLOUDS, Sky.ATMOSPHERE);
    }

    private MeshBuilder startWith(Mesh surface) {
        return new MeshBuilder(surface.vertexCount() + 2 * extraTriangles(), surface.triangleCount() + extraTriangles())
                .add(surface, Placement.NONE);
    }

    @Override
    public Optional<Geology> geology() {
        return terrain() instanceof TectonicTerrain tectonic ? Optional.of(tectonic.geology()) : Optional.empty();
    }

    @Override
    public Metrics metrics() {
        Metrics all = super.metrics()
                .and("landShare", () -> shareOf(place -> !NOT_LAND.contains(place.biome())))
                .and("rings", rings::size);
        return geology()
                .map(geology -> all.and("rivers", () -> geology.rivers().size())
                        .and("longestRiver", () -> (float) geology.rivers().stream()
                                .mapToDouble(River::length)
                                .max()
                                .orElse(0))
                        .and("lakes", () -> geology.lakes().size()))
                .orElse(all);
    }

    @Override
    int extraTriangles() {
        return Rings.TRIANGLES_IN_RING * rings.size();
    }

    @Override
    double extraReach() {
        return rings.isEmpty() ? 0 : rings.get(rings.size() - 1).outer();
    }

    @Override
    void writeExtras(DataWriter out) {
        out.name("rings")
                .list(
                        rings,
                        (ring, list) -> list.beginObject()
                                .name("inner")
                                .value((float) ring.inner())
                                .name("outer")
                                .value((float) ring.outer())
                                .name("colour")
                                .value(Colours.hex(ring.colour()))
                                .endObject());
        new Sky(recipe).writeFields(out);
        geology().ifPresent(geology -> GeologyData.write(geology, out.name("geology")));
    }
}
