package dev.pcg.viewer.overlay;

import dev.pcg.mesh.Bounds;
import dev.pcg.level.Door;
import dev.pcg.io.Export;
import dev.pcg.scene.Instance;
import dev.pcg.viewer.mesh.KitMesh;
import dev.pcg.level.volume.Lattice;
import dev.pcg.level.Level;
import java.util.List;
import dev.pcg.Listener;
import dev.pcg.mesh.Mesh;
import dev.pcg.viewer.mesh.MeshData;
import dev.pcg.inspect.ModelMeshes;
import java.util.Optional;
import dev.pcg.scene.Owner;
import dev.pcg.Progress;
import dev.pcg.scene.Scene;
import dev.pcg.level.Section;

/** What a level collides as, once it is exported for an engine. */
final class LevelColliders {
    private static final int DOOR = 0xF5A54A;
    private static final int SOLID = 0x8BE06A;

    private LevelColliders() {}

    static Overlay of(Level level, Export export, Listener listener) {
        Overlay overlay = new Overlay("colliders");
        Optional<Scene> kit = KitMesh.sceneOf(level);
        if (kit.isPresent()) {
            List<Instance> fixed = kit.get().instances().stream()
                    .filter(instance -> instance.owner().marker() == Owner.NO_MARKER)
                    .toList();
            overlay.entry("pieces", SOLID, MeshData.of(KitMesh.of(fixed, new ModelMeshes(false), listener), listener));
            overlay.noting("The triangles of the kit's pieces, which an export simplifies.");
        } else if (boxesFit(level, export.mesh())) {
            overlay.noting(EngineOverlays.count(addBoxes(level, overlay, listener), "solid") + " for Unreal. Other engines get the walls' triangles.");
        } else {
            overlay.entry("walls and props", SOLID, MeshData.of(export.mesh(), listener));
            overlay.noting("Its own " + EngineOverlays.count(export.mesh().triangleCount(), "triangle") + ".");
        }
        for (Door door : level.doors()) {
            Overlay.Entry entry = overlay.entry("doors", DOOR);
            entry.lines().box(door.bounds(), entry.colour(), 1.5f);
        }
        return overlay;
    }

    /** They know nothing of a theme's shapes, of a cave's, or of walls that were replaced. */
    private static boolean boxesFit(Level level, Mesh mesh) {
        return level.volume() instanceof Lattice
                && !level.replaced().contains("surface")
                && mesh.materials().stream()
                        .allMatch(material -> material.maps().all().isEmpty());
    }

    /** Returns how many. */
    private static int addBoxes(Level level, Overlay overlay, Listener listener) {
        Progress progress = new Progress(listener);
        progress.phase("fitting boxes");
        int count = 0;
        for (Section section : level.sections()) {
            Overlay.Entry entry =
                    section.role() == null ? overlay.entry("passages", 0x4FB8A8) : overlay.entry("rooms", SOLID);
            List<Bounds> boxes = level.collisionBoxes(section);
            boxes.forEach(box -> entry.lines().box(box, entry.colour(), 1));
            count += boxes.size();
            progress.report(section.id(), level.sections().size());
        }
        return count;
    }
}
