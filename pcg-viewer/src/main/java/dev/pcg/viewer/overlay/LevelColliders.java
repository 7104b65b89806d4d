package dev.pcg.viewer.overlay;

import dev.pcg.Listener;
import dev.pcg.Progress;
import dev.pcg.io.Export;
import dev.pcg.level.Door;
import dev.pcg.level.Level;
import dev.pcg.level.Section;
import dev.pcg.level.dungeon.DungeonLevel;
import dev.pcg.level.volume.Lattice;
import dev.pcg.mesh.Bounds;
import dev.pcg.mesh.Mesh;
import dev.pcg.viewer.mesh.MeshData;
import java.util.List;

/** What a level collides as, once it is exported for an engine. */
final class LevelColliders {
    private static final int DOOR = 0xF5A54A;
    private static final int SOLID = 0x8BE06A;

    private LevelColliders() {}

    static Overlay of(Level level, Export export, Listener listener) {
        Overlay overlay = new Overlay("colliders");
        if (boxesFit(level, export.mesh())) {
            overlay.noting(EngineOverlays.count(addBoxes(level, overlay, listener), "solid")
                    + " for Unreal. Other engines get the plain walls' triangles.");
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

    /** They go by the plain walls, which are also what a dungeon collides as under any theme or kit. */
    private static boolean boxesFit(Level level, Mesh mesh) {
        return level.volume() instanceof Lattice
                && !level.replaced().contains("surface")
                && (level instanceof DungeonLevel
                        || mesh.materials().stream()
                                .allMatch(material -> material.maps().all().isEmpty()));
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
