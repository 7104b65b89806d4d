package dev.pcg.game.combat.view.walls;

import dev.pcg.mesh.Mesh;
import java.nio.FloatBuffer;
import java.nio.IntBuffer;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;

/** Finds where the sections of a level meet. */
final class Seams {
    /** Vertices that several sections share, and that are joined by edges. */
    static final class Ring {
        final Vector3f min;
        final Vector3f max;
        final BitSet sections = new BitSet();
        /** The ring that it has become part of. */
        private @Nullable Ring parent;

        private Ring(Vector3fc vertex) {
            min = new Vector3f(vertex);
            max = new Vector3f(vertex);
        }

        private Ring root() {
            Ring root = this;
            while (root.parent != null) {
                root = root.parent;
            }
            return root;
        }

        private void join(Ring other) {
            Ring kept = root();
            Ring joined = other.root();
            if (!kept.equals(joined)) {
                joined.parent = kept;
                kept.min.min(joined.min);
                kept.max.max(joined.max);
                kept.sections.or(joined.sections);
            }
        }
    }

    private Seams() {}

    static List<Ring> of(List<Mesh> sections) {
        Map<Vector3f, Integer> firstOwners = new HashMap<>();
        Map<Vector3f, Ring> shared = new HashMap<>();
        for (int section = 0; section < sections.size(); section++) {
            FloatBuffer positions = sections.get(section).positions();
            for (int at = 0; at < positions.limit(); at += 3) {
                Vector3f vertex = vertex(positions, at);
                Integer owner = firstOwners.putIfAbsent(vertex, section);
                if (owner != null && owner != section) {
                    Ring ring = shared.computeIfAbsent(vertex, Ring::new);
                    ring.sections.set(owner);
                    ring.sections.set(section);
                }
            }
        }
        sections.forEach(section -> joinAlongEdges(section, shared));
        return shared.values().stream().filter(ring -> ring.parent == null).toList();
    }

    private static void joinAlongEdges(Mesh section, Map<Vector3f, Ring> shared) {
        FloatBuffer positions = section.positions();
        @Nullable Ring[] rings = new Ring[section.vertexCount()];
        for (int vertex = 0; vertex < rings.length; vertex++) {
            rings[vertex] = shared.get(vertex(positions, 3 * vertex));
        }
        IntBuffer indices = section.indices();
        for (int at = 0; at < indices.limit(); at++) {
            Ring from = rings[indices.get(at)];
            Ring to = rings[indices.get(at % 3 == 2 ? at - 2 : at + 1)];
            if (from != null && to != null) {
                from.join(to);
            }
        }
    }

    /** Adding zero makes a negative zero equal to the other. */
    private static Vector3f vertex(FloatBuffer positions, int at) {
        return new Vector3f(positions.get(at), positions.get(at + 1), positions.get(at + 2)).add(0, 0, 0);
    }
}
