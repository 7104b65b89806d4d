package dev.pcg.viewer.walk;

import dev.pcg.Listener;
import dev.pcg.Progress;
import dev.pcg.inspect.ModelMeshes;
import dev.pcg.io.Export;
import dev.pcg.level.Door;
import dev.pcg.level.Key;
import dev.pcg.level.Level;
import dev.pcg.level.LinkKind;
import dev.pcg.mesh.Material;
import dev.pcg.mesh.Mesh;
import dev.pcg.mesh.MeshBuilder;
import dev.pcg.mesh.TriangleTree;
import dev.pcg.scene.Owner;
import dev.pcg.viewer.mesh.KitMesh;
import dev.pcg.viewer.mesh.LitData;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.stream.Stream;
import org.joml.Vector3d;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/**
 * What a walk needs of a level, made off the window's thread.
 *
 * @param solids its own triangles with its props, or those of its kit
 * @param leaves a door for each doorway that has one
 */
record Course(Level level, TriangleTree solids, LitData leaves) {
    private static final Material WOOD = Material.matte("wood", 0x8A5F3C);
    private static final Material DARK_WOOD = Material.matte("dark wood", 0x744E30);
    private static final Material IRON = Material.matte("iron", 0x3A3D44);
    private static final Material STONE = Material.matte("stone", 0x77746E);
    /** In metres. */
    private static final float THICKNESS = 0.1f;

    private static final float PLANK = 0.3f;

    static Course of(Export export, Listener listener) {
        Level level = (Level) export.content();
        Mesh walls = KitMesh.sceneOf(level)
                .map(kit -> kit.instances().stream()
                        .filter(piece -> piece.owner().marker() == Owner.NO_MARKER)
                        .toList())
                .map(pieces -> KitMesh.of(pieces, new ModelMeshes(false), listener))
                .orElseGet(export::mesh);
        new Progress(listener).phase("indexing triangles");
        MeshBuilder doors = new MeshBuilder();
        for (int index = 0; index < level.doors().size(); index++) {
            hang(level.doors().get(index), Integer.toString(level.spawns().size() + index), doors);
        }
        return new Course(level, TriangleTree.of(walls), LitData.tagged(doors.build(), level.lights(), listener));
    }

    /** Planks and two bands, with a plate that glows in the colour of its key. */
    private static void hang(Door door, String tag, MeshBuilder mesh) {
        Key key = door.namedKey();
        if (door.kind() == LinkKind.OPEN && key == null) {
            return;
        }
        Vector3fc size = door.bounds().size();
        int through = Math.abs(door.facing().x()) > Math.abs(door.facing().z()) ? 0 : 2;
        int across = 2 - through;
        Function<Vector3fc, Vector3f> turned =
                own -> new Vector3f(0, own.y(), 0).setComponent(across, own.x()).setComponent(through, own.z());
        BiConsumer<Vector3fc, Vector3fc> block = (offset, extent) ->
                addBlock(turned.apply(offset).add(door.bounds().centre()), turned.apply(extent), mesh);
        float width = size.get(across);
        if (door.kind() == LinkKind.SECRET) {
            mesh.part(tag, STONE);
            block.accept(new Vector3f(), new Vector3f(width, size.y(), size.get(through)));
            return;
        }
        int planks = Math.max(1, Math.round(width / PLANK));
        for (int plank = 0; plank < planks; plank++) {
            mesh.part(tag, plank % 2 == 0 ? WOOD : DARK_WOOD);
            block.accept(
                    new Vector3f(width * ((plank + 0.5f) / planks - 0.5f), 0, 0),
                    new Vector3f(width / planks, size.y(), THICKNESS));
        }
        mesh.part(tag, IRON);
        for (int side : new int[] {-1, 1}) {
            block.accept(new Vector3f(0, side * 0.3f * size.y(), 0), new Vector3f(width, 0.12f, 1.4f * THICKNESS));
        }
        if (key != null) {
            mesh.part(tag, Material.glowing("lock", key.colour().rgb()));
            block.accept(new Vector3f(), new Vector3f(0.3f, 0.4f, 1.8f * THICKNESS));
        }
    }

    private static void addBlock(Vector3fc centre, Vector3fc size, MeshBuilder mesh) {
        for (int face = 0; face < 6; face++) {
            int axis = face / 2;
            int sign = face % 2 * 2 - 1;
            mesh.face(
                    Stream.of(new int[] {-1, -1}, new int[] {1, -1}, new int[] {1, 1}, new int[] {-1, 1})
                            .map(corner -> new Vector3d()
                                    .setComponent(axis, sign)
                                    .setComponent((axis + 1) % 3, sign * corner[0])
                                    .setComponent((axis + 2) % 3, corner[1])
                                    .mul(size)
                                    .div(2)
                                    .add(centre))
                            .toList(),
                    null);
        }
    }
}
