package dev.pcg.io;

import dev.pcg.Content;
import dev.pcg.Listener;
import dev.pcg.Meshable;
import dev.pcg.Metrics;
import dev.pcg.Recipe;
import dev.pcg.crystal.Crystals;
import dev.pcg.data.DataWriter;
import dev.pcg.mesh.Attribute;
import dev.pcg.mesh.Marker;
import dev.pcg.mesh.Material;
import dev.pcg.mesh.Mesh;
import dev.pcg.mesh.MeshBuilder;
import dev.pcg.mesh.Pivot;
import dev.pcg.mesh.Placement;
import dev.pcg.planet.Asteroids;
import dev.pcg.scene.Light;
import dev.pcg.scene.Lit;
import dev.pcg.scene.Owner;
import dev.pcg.scene.PlacedLight;
import java.util.List;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** Content made by hand, for the writers. It borrows a crystal's recipe. */
record Sculpture(
        Mesh mesh, List<Marker> markers, List<Pivot> pivots, List<String> intangiblePieces, List<PlacedLight> lights)
        implements Content, Meshable, Lit {
    static final Marker GUN = marker("gun", new Vector3f(1, 4, 2), new Vector3f(0.6f, 0, -0.8f));

    Sculpture(Mesh mesh) {
        this(mesh, List.of(), List.of(), List.of(), List.of());
    }

    /** Rocks as a hull, a turret that carries a tilted gun, and smoke, with a lamp above. */
    static Sculpture tank() {
        Mesh rock = Asteroids.recipe(1).with(Asteroids.RESOLUTION, 6).generate().mesh();
        MeshBuilder mesh = new MeshBuilder();
        float size = 6 / rock.bounds().longestSide();
        for (String name : List.of("hull", "dome", "barrel", "smoke")) {
            Mesh.Part all =
                    new Mesh.Part(name, Material.matte(name, 0), 0, rock.triangleCount(), 0, rock.vertexCount());
            Mesh piece = new Mesh(
                    rock.vertexArray(Attribute.POSITION),
                    rock.vertexArray(Attribute.NORMAL),
                    rock.vertexArray(Attribute.UV),
                    null,
                    rock.indexArray(),
                    rock.vertexCount(),
                    List.of(all));
            mesh.add(piece, new Placement(new Vector3f(0, name.length(), 0), 0, 0, 0, 1, size));
        }
        Marker turret = marker("turret", new Vector3f(0, 3, 1), new Vector3f(1, 0, 0));
        return new Sculpture(
                mesh.build(),
                List.of(marker("weapon", new Vector3f(2, 4, 0), GUN.facing())),
                List.of(
                        new Pivot(turret, new Vector3f(0, -1, 0), null, List.of("dome"), List.of()),
                        new Pivot(GUN, new Vector3f(0.48f, 0.8f, 0.36f), "turret", List.of("barrel"), List.of(0))),
                List.of("smoke"),
                List.of(new PlacedLight(new Light(0xFFFFFF, 30, 12), new Vector3f(0, 9, 0), new Owner(0, "hull"))));
    }

    private static Marker marker(String name, Vector3fc position, Vector3fc facing) {
        return new Marker(name, position, facing, out -> out.beginObject().endObject());
    }

    @Override
    public Mesh mesh(Listener listener) {
        return mesh;
    }

    @Override
    public Recipe<?> recipe() {
        return Crystals.recipe(1);
    }

    @Override
    public Metrics metrics() {
        return Metrics.NONE;
    }

    @Override
    public void write(DataWriter out) {
        out.beginObject().endObject();
    }
}
