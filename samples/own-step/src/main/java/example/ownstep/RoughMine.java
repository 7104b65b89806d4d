package example.ownstep;

import dev.pcg.director.Director;
import dev.pcg.io.Export;
import dev.pcg.level.Section;
import dev.pcg.level.SpawnKind;
import dev.pcg.level.tunnel.TunnelLevel;
import dev.pcg.level.tunnel.Tunnels;
import dev.pcg.level.volume.Lattice;
import dev.pcg.level.volume.WallFace;
import dev.pcg.mesh.Material;
import dev.pcg.mesh.MeshBuilder;
import dev.pcg.random.Rng;
import java.nio.file.Path;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** Replaces one step, the mesher, and keeps the layout, the spawns, the director and the exports. */
public final class RoughMine {
    private static final Material ROCK = Material.matte("rock", 0x8A7B6B);
    private static final double DEEPEST_DENT_METRES = 1.2;

    private RoughMine() {}

    public static void main(String[] args) {
        TunnelLevel mine = build(42);
        Export.write(mine, Path.of("rough-mine.glb"), Path.of("rough-mine.json"));
        System.out.println(mine.mesh().triangleCount() + " triangles and "
                + mine.spawns(SpawnKind.ENEMY).size() + " enemies are in rough-mine.glb");
    }

    public static TunnelLevel build(long seed) {
        TunnelLevel mine = Tunnels.recipe(seed).with(Tunnels.KEYS, 2).generate();
        // This throws if the new walls leak, or get in the way of a door, a spawn or the route.
        TunnelLevel rough = mine.withSurface((volume, section, mesh) -> dent(mine.volume(), section, mesh));
        return Director.ADAPTIVE.populate(rough).applyTo(rough);
    }

    /** Pushes the middle of each face into the rock. Its edges stay, so the faces still meet. */
    private static void dent(Lattice lattice, Section section, MeshBuilder mesh) {
        Rng rng = new Rng(section.id());
        mesh.part(section.name(), ROCK);
        for (WallFace face : lattice.faces(section)) {
            Vector3dc[] rim = face.corners();
            double depth = face.isDoorFrame() ? 0 : rng.uniform(0, DEEPEST_DENT_METRES);
            Vector3d middle =
                    new Vector3d(face.normal()).mul(-depth).add(face.bounds().centre());
            for (int i = 0; i < rim.length; i++) {
                mesh.face(rim[i], rim[(i + 1) % rim.length], middle);
            }
        }
    }
}
