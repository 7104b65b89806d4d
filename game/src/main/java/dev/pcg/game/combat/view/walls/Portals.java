package dev.pcg.game.combat.view.walls;

import dev.pcg.game.engine.render.scene.Camera;
import dev.pcg.mesh.Bounds;
import dev.pcg.mesh.Mesh;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.stream.Stream;
import org.joml.Vector3f;
import org.joml.Vector4f;

/**
 * Finds the sections that may be seen from a place. Sections meet vertex to vertex, so each ring of shared vertices is an
 * opening. The view goes from the eye's section through those openings, narrowed to each one's rectangle on the screen.
 */
final class Portals {
    /** Openings are grown by this many metres, so that the eye is never in the plane of one. */
    private static final float MARGIN = 0.2f;

    private record Portal(Bounds bounds, List<Integer> sections) {}

    private final List<Bounds> bounds;
    private final List<List<Portal>> portals = new ArrayList<>();
    /** For each section, the left, bottom, right and top of the part of the screen that shows it. */
    private final Vector4f[] windows;

    private final Deque<Integer> widened = new ArrayDeque<>();
    private final Vector4f corner = new Vector4f();
    private final Vector4f opening = new Vector4f();

    Portals(List<Mesh> sections) {
        bounds = sections.stream().map(Mesh::bounds).toList();
        windows = Stream.generate(Vector4f::new).limit(sections.size()).toArray(Vector4f[]::new);
        sections.forEach(section -> portals.add(new ArrayList<>()));
        for (Seams.Ring ring : Seams.of(sections)) {
            Bounds box = new Bounds(new Vector3f(-MARGIN).add(ring.min), new Vector3f(MARGIN).add(ring.max));
            Portal portal = new Portal(box, ring.sections.stream().boxed().toList());
            ring.sections.stream().forEach(section -> portals.get(section).add(portal));
        }
    }

    Bounds bounds(int section) {
        return bounds.get(section);
    }

    /** From outside every section, all that lie ahead may be seen. */
    void look(Camera camera) {
        boolean isInside = bounds.stream().anyMatch(box -> box.contains(camera.eye));
        for (int section = 0; section < windows.length; section++) {
            windows[section].set(1, 1, -1, -1);
            if (!isInside || bounds.get(section).contains(camera.eye)) {
                widen(section, opening.set(-1, -1, 1, 1));
            }
        }
        while (!widened.isEmpty()) {
            int from = widened.remove();
            Vector4f window = windows[from];
            for (Portal portal : portals.get(from)) {
                if (camera.sees(portal.bounds)) {
                    project(portal.bounds, camera);
                    opening.set(
                            Math.max(opening.x, window.x),
                            Math.max(opening.y, window.y),
                            Math.min(opening.z, window.z),
                            Math.min(opening.w, window.w));
                    for (int section : portal.sections) {
                        widen(section, opening);
                    }
                }
            }
        }
    }

    boolean isVisible(int section) {
        return !isEmpty(windows[section]);
    }

    private void widen(int section, Vector4f more) {
        Vector4f window = windows[section];
        if (!isEmpty(more) && (more.x < window.x || more.y < window.y || more.z > window.z || more.w > window.w)) {
            window.set(
                    Math.min(window.x, more.x),
                    Math.min(window.y, more.y),
                    Math.max(window.z, more.z),
                    Math.max(window.w, more.w));
            widened.add(section);
        }
    }

    /** Into the opening. A box that reaches behind the eye may cover any of the screen. */
    private void project(Bounds box, Camera camera) {
        opening.set(1, 1, -1, -1);
        for (int i = 0; i < 8; i++) {
            corner.set(
                            ((i & 1) == 0 ? box.min() : box.max()).x(),
                            ((i & 2) == 0 ? box.min() : box.max()).y(),
                            ((i & 4) == 0 ? box.min() : box.max()).z(),
                            1)
                    .mul(camera.viewProjection);
            if (corner.w < Camera.NEAR) {
                opening.set(-1, -1, 1, 1);
                return;
            }
            corner.div(corner.w);
            opening.set(
                    Math.min(opening.x, corner.x),
                    Math.min(opening.y, corner.y),
                    Math.max(opening.z, corner.x),
                    Math.max(opening.w, corner.y));
        }
    }

    private static boolean isEmpty(Vector4f window) {
        return !(window.x < window.z && window.y < window.w);
    }
}
