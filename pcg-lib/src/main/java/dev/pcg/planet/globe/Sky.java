package dev.pcg.planet.globe;

import dev.pcg.Recipe;
import dev.pcg.data.DataWriter;
import dev.pcg.mesh.Colours;
import dev.pcg.mesh.Material;
import dev.pcg.mesh.MeshBuilder;
import dev.pcg.mesh.TextureMaps;
import dev.pcg.mesh.Translucency;
import dev.pcg.planet.CubeFace;
import dev.pcg.planet.Planet;
import dev.pcg.planet.Planets;
import dev.pcg.planet.Projection;
import dev.pcg.planet.bake.Baker;
import dev.pcg.planet.bake.CubeAtlas;
import org.joml.Vector3dc;
import org.joml.Vector3f;

/** The shells around a planet: one of clouds, and a few of haze, which together thin out toward space. */
final class Sky {
    static final String CLOUDS = "clouds";
    static final String ATMOSPHERE = "atmosphere";

    private static final int QUADS = 20;
    /** How far the clouds clear the highest peak possible, in radii. */
    private static final double CLOUD_CLEARANCE = 0.004;
    /** Any lower, and the flat quads of the lowest haze would cut into a smooth planet. */
    private static final double LOWEST_CLOUDS = 0.016;
    /** The heights of the layers of haze, as shares of the clouds', so that no two shells ever meet. */
    private static final double[] HAZE_HEIGHTS = {0.4, 0.8, 1.25};

    private static final double THICKEST_HAZE = 0.07;
    private static final int SMALLEST_CLOUD_MAP = 128;

    private final Recipe<Planet> recipe;
    private final double cover;
    private final double density;

    Sky(Recipe<Planet> recipe) {
        this.recipe = recipe;
        cover = recipe.get(Planets.CLOUDS);
        density = recipe.get(Planets.ATMOSPHERE);
    }

    boolean isEmpty() {
        return cover == 0 && density == 0;
    }

    void addTo(MeshBuilder mesh) {
        CubeAtlas atlas = new CubeAtlas(
                Math.max(SMALLEST_CLOUD_MAP, recipe.get(Planets.TEXTURE_SIZE) * 2 / 3), Projection.EVEN::onCube);
        if (cover > 0) {
            Clouds clouds = new Clouds(recipe.seed().child("weather"), cover, cloudColour(), atlas.texelSize());
            TextureMaps maps = new TextureMaps(Baker.veil("clouds_colour", atlas, clouds::paint), null, null, null);
            mesh.part(CLOUDS, veil(CLOUDS, cloudColour(), 0.9 * cover).withMaps(maps));
            addSphere(mesh, radiusAt(1), atlas);
        }
        if (density > 0) {
            mesh.part(ATMOSPHERE, veil(ATMOSPHERE, airColour(), THICKEST_HAZE * density));
            for (double height : HAZE_HEIGHTS) {
                addSphere(mesh, radiusAt(height), atlas);
            }
        }
    }

    /** Writes each shell that there is into an open object. */
    void writeFields(DataWriter out) {
        if (cover > 0) {
            write(CLOUDS, radiusAt(1), cloudColour(), out);
            out.name("cover").value(cover).endObject();
        }
        if (density > 0) {
            write(ATMOSPHERE, radiusAt(HAZE_HEIGHTS[HAZE_HEIGHTS.length - 1]), airColour(), out);
            out.name("density").value(density).endObject();
        }
    }

    private static void write(String name, double radius, int colour, DataWriter out) {
        out.name(name).beginObject().name("radius").value((float) radius);
        out.name("colour").value(Colours.hex(colour));
    }

    private double radiusAt(double shareOfCloudHeight) {
        double clouds = Math.max(LOWEST_CLOUDS, recipe.get(Planets.RELIEF) + CLOUD_CLEARANCE);
        return recipe.get(Planets.RADIUS) * (1 + shareOfCloudHeight * clouds);
    }

    private int cloudColour() {
        return switch (recipe.get(Planets.SURFACE)) {
            case DESERT -> 0xF0DDC0;
            case LAVA -> 0x6A605C;
            default -> 0xFFFFFF;
        };
    }

    private int airColour() {
        return switch (recipe.get(Planets.SURFACE)) {
            case DESERT -> 0xF0B888;
            case LAVA -> 0xFF7A40;
            case ICE -> 0xA8D8FF;
            case GAS -> 0xE8E0D0;
            default -> 0x4A96FF;
        };
    }

    private static Material veil(String name, int colour, double opacity) {
        return new Material(name, colour, 0, 1, 0)
                .withTranslucency(new Translucency((float) opacity, 0, 1.5f, 0xFFFFFF, 1));
    }

    private static void addSphere(MeshBuilder mesh, double radius, CubeAtlas atlas) {
        for (CubeFace face : CubeFace.ALL) {
            for (int row = 0; row <= QUADS; row++) {
                for (int column = 0; column <= QUADS; column++) {
                    double u = (double) column / QUADS;
                    double v = (double) row / QUADS;
                    Vector3dc up = Projection.EVEN.direction(face, u, v);
                    int vertex = mesh.vertex(
                            new Vector3f().set(radius * up.x(), radius * up.y(), radius * up.z()),
                            new Vector3f().set(up),
                            atlas.u(face.ordinal(), u),
                            atlas.v(face.ordinal(), v));
                    if (row > 0 && column > 0) {
                        mesh.quad(vertex, vertex - QUADS - 1, vertex - QUADS - 2, vertex - 1);
                    }
                }
            }
        }
    }
}
