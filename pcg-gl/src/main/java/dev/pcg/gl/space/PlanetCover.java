package dev.pcg.gl.space;

import dev.pcg.mesh.Mesh;
import dev.pcg.planet.CubeFace;
import dev.pcg.planet.Patch;
import dev.pcg.planet.Planet;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;

/**
 * Patches that together cover a planet once, finer toward an eye, and stitched to each other. It needs no driver, so a
 * worker can make it.
 *
 * @param eye in the planet's coordinates
 */
record PlanetCover(
        Planet planet, Vector3dc eye, PlanetView.Fineness fineness, int deepest, Map<PlanetCover.Piece, Mesh> meshes) {
    /** A patch, with the level of what is drawn at each of its edges and corners, as its mesh depends on those. */
    record Piece(Patch patch, int quads, List<Integer> neighbours) {}

    /**
     * Makes a cover, with what meshes it can take from the one before. It goes at most two levels deeper than that, so
     * that the ground sharpens in steps instead of keeping the player waiting.
     */
    static PlanetCover of(Planet planet, Vector3dc eye, PlanetView.Fineness fineness, @Nullable PlanetCover before) {
        int limit = before == null ? 0 : Math.min(fineness.deepest(), before.deepest + 2);
        Set<Patch> leaves = new LinkedHashSet<>();
        Deque<Patch> open =
                new ArrayDeque<>(Stream.of(CubeFace.values()).map(Patch::of).toList());
        while (!open.isEmpty()) {
            Patch patch = open.remove();
            if (patch.level() < limit && isNear(planet, patch, eye, fineness)) {
                open.addAll(patch.children());
            } else {
                leaves.add(patch);
            }
        }
        Map<Piece, Mesh> meshes = new LinkedHashMap<>();
        for (Patch patch : leaves) {
            Piece piece = new Piece(
                    patch,
                    fineness.quads(),
                    patch.surroundings().stream()
                            .map(other -> levelDrawn(other, leaves))
                            .toList());
            Mesh known = before == null ? null : before.meshes.get(piece);
            meshes.put(piece, known != null ? known : planet.seamlessMesh(patch, fineness.quads(), leaves::contains));
        }
        return new PlanetCover(
                planet,
                eye,
                fineness,
                leaves.stream().mapToInt(Patch::level).max().orElseThrow(),
                meshes);
    }

    /** The unit direction of a patch's middle. */
    static Vector3d middleOf(Planet planet, Patch patch) {
        return pointOf(planet, patch, 0.5, 0.5);
    }

    /** The most radians from a patch's middle to any of it. */
    static double spanOf(Planet planet, Patch patch) {
        return IntStream.range(0, 4)
                .mapToDouble(corner ->
                        pointOf(planet, patch, corner & 1, corner >> 1).angle(middleOf(planet, patch)))
                .max()
                .orElseThrow();
    }

    /** Whether even the highest peak that a patch could have is below the horizon of the lowest ground. */
    static boolean isHidden(Planet planet, Vector3dc middle, double span, Vector3dc eye) {
        double lowest = planet.radius() - planet.heightLimit();
        double horizon = Math.acos(Math.min(1, lowest / eye.length()))
                + Math.acos(lowest / (planet.radius() + planet.heightLimit()));
        return middle.angle(eye) - span > horizon;
    }

    /** Whether another would be made for an eye. */
    boolean isStale(Vector3dc now) {
        boolean couldDeepen = deepest < fineness.deepest()
                && meshes.keySet().stream()
                        .anyMatch(
                                piece -> piece.patch.level() == deepest && isNear(planet, piece.patch, eye, fineness));
        return couldDeepen
                || (fineness.deepest() > 0
                        && now.distance(eye) > 0.15 * Math.max(eye.length() - planet.radius(), 0.03 * planet.radius()));
    }

    private static Vector3d pointOf(Planet planet, Patch patch, double across, double down) {
        double side = 1 << patch.level();
        return new Vector3d(planet.projection()
                .direction(patch.face(), (patch.column() + across) / side, (patch.row() + down) / side));
    }

    private static boolean isNear(Planet planet, Patch patch, Vector3dc eye, PlanetView.Fineness fineness) {
        double edge = planet.radius() * Math.PI / 2 / (1 << patch.level());
        return middleOf(planet, patch).mul(planet.radius()).distance(eye) < fineness.reach() * edge;
    }

    /** Of the patch or its ancestor among the leaves; its own where finer ones are drawn. */
    private static int levelDrawn(Patch patch, Set<Patch> leaves) {
        return IntStream.rangeClosed(0, patch.level())
                .filter(up -> leaves.contains(patch.ancestor(up)))
                .map(up -> patch.level() - up)
                .findFirst()
                .orElse(patch.level());
    }
}
