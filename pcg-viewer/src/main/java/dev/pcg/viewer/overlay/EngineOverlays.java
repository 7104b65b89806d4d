package dev.pcg.viewer.overlay;

import dev.pcg.Listener;
import dev.pcg.Meshable;
import dev.pcg.Progress;
import dev.pcg.data.BadInputException;
import dev.pcg.io.Export;
import dev.pcg.level.Level;
import dev.pcg.level.NavGraph;
import dev.pcg.level.dungeon.DungeonLevel;
import dev.pcg.level.nav.NavMesh;
import dev.pcg.level.nav.NavPolygon;
import dev.pcg.mesh.ConvexHull;
import dev.pcg.mesh.LevelOfDetail;
import dev.pcg.mesh.Marker;
import dev.pcg.mesh.Mesh;
import dev.pcg.planet.Planet;
import dev.pcg.ship.Ship;
import dev.pcg.viewer.mesh.MeshData;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** The overlays of what a game's engine is given besides the mesh: paths, colliders and lighter meshes. */
final class EngineOverlays {
    /** Lifts the navigation mesh clear of the floor, in metres. */
    private static final float LIFT = 0.06f;

    private static final int MOST_TRIANGLES = 2_000_000;

    private EngineOverlays() {}

    static List<Layer> of(Export export) {
        List<Layer> layers = new ArrayList<>();
        if (export.content() instanceof DungeonLevel dungeon) {
            layers.add(Layer.later(
                    "navigation", "Where the walker's middle can stand", listener -> navigation(dungeon.navMesh())));
        } else if (export.content() instanceof Level level) {
            layers.add(Layer.later(
                    "navigation",
                    "Waypoints for what flies, and the lines between them",
                    listener -> waypoints(level.navigation())));
        }
        if (export.content() instanceof Level level) {
            layers.add(Layer.later(
                    "colliders",
                    "What it collides as in a physics engine",
                    listener -> LevelColliders.of(level, export, listener)));
        } else if (!(export.content() instanceof Planet)) {
            layers.add(Layer.later(
                    "colliders", "Convex hulls, for a physics engine", listener -> hulls(export, listener)));
        }
        layers.add(Layer.later(
                "levels of detail",
                "The lighter meshes that a game draws from far away",
                listener -> levels(export, listener)));
        return layers;
    }

    private static Overlay navigation(NavMesh mesh) {
        Overlay overlay = new Overlay("navigation");
        for (int id = 0; id < mesh.polygonCount(); id++) {
            NavPolygon polygon = mesh.polygon(id);
            List<Vector3f> corners = polygon.corners().stream()
                    .map(corner -> new Vector3f(corner).add(0, LIFT, 0))
                    .toList();
            Overlay.Entry entry = polygon.door() != null
                    ? overlay.entry("doorway", 0xF5A54A)
                    : corners.stream().allMatch(corner -> corner.y == corners.get(0).y)
                            ? overlay.entry("level", 0x4FC3F7)
                            : overlay.entry("slope", 0x8BE06A);
            entry.lines()
                    .path(corners, entry.colour(), 1)
                    .line(corners.get(corners.size() - 1), corners.get(0), entry.colour(), 1);
            entry.tint().face(corners);
        }
        return overlay.noting(count(mesh.polygonCount(), "polygon"));
    }

    private static Overlay waypoints(NavGraph graph) {
        Overlay overlay = new Overlay("navigation");
        for (int node = 0; node < graph.nodeCount(); node++) {
            Overlay.Entry open = overlay.entry("open", 0x4FC3F7);
            open.lines().dot(graph.position(node), open.colour(), 4);
            for (NavGraph.Edge edge : graph.edges(node)) {
                Overlay.Entry entry = edge.namedKey() == null ? open : overlay.entry("through a lock", 0xF5A54A);
                entry.lines().line(graph.position(node), graph.position(edge.to()), entry.colour(), 1);
            }
        }
        return overlay.noting(count(graph.nodeCount(), "waypoint"));
    }

    private static Overlay hulls(Export export, Listener listener) {
        new Progress(listener).phase("fitting hulls");
        Overlay overlay = new Overlay("colliders");
        List<ConvexHull> hulls = ConvexHull.partsOf(withinLimit(export.mesh()), ConvexHull.USUAL_PARTS);
        for (int i = 0; i < hulls.size(); i++) {
            Overlay.Entry entry = overlay.entry("part " + (i + 1), Overlays.colour(i));
            trace(hulls.get(i), entry).forEach(entry.tint()::face);
        }
        if (export.content() instanceof Ship ship) {
            trace(ship.collisionShape(), overlay.entry("one hull", 0x8E99AA));
        }
        return overlay.noting(count(
                hulls.stream().mapToInt(hull -> hull.triangles().size() / 3).sum(), "triangle"));
    }

    /** Draws its edges, and returns its triangles. */
    private static List<List<Vector3fc>> trace(ConvexHull hull, Overlay.Entry entry) {
        List<List<Vector3fc>> triangles = IntStream.range(0, hull.triangles().size() / 3)
                .mapToObj(at -> hull.triangles().subList(3 * at, 3 * at + 3).stream()
                        .map(hull.points()::get)
                        .toList())
                .toList();
        triangles.forEach(corners ->
                entry.lines().path(corners, entry.colour(), 1).line(corners.get(2), corners.get(0), entry.colour(), 1));
        return triangles;
    }

    /** A level is simplified a section at a time, as a game draws it. A section with a shorter chain keeps its last. */
    private static Overlay levels(Export export, Listener listener) {
        Mesh whole = withinLimit(export.mesh());
        boolean isLevel = export.content() instanceof Level;
        List<Mesh> pieces = isLevel ? whole.pieces().stream().map(whole::only).toList() : List.of(whole);
        List<Marker> markers = isLevel ? List.of() : ((Meshable) export.content()).markers();
        Progress progress = new Progress(listener);
        progress.phase("simplifying");
        List<List<Mesh>> chains = new ArrayList<>();
        for (Mesh piece : pieces) {
            progress.report(chains.size(), pieces.size());
            chains.add(Stream.concat(
                            Stream.of(piece),
                            LevelOfDetail.chainOf(piece, markers).stream().map(LevelOfDetail::mesh))
                    .toList());
        }
        Overlay overlay = new Overlay("levels of detail", Overlay.Form.ALTERNATIVES);
        List<String> counts = new ArrayList<>(List.of("full: " + count(whole.triangleCount(), "triangle")));
        for (int level = 1; level < chains.stream().mapToInt(List::size).max().orElse(0); level++) {
            int wanted = level;
            Mesh lighter = Mesh.join(chains.stream()
                    .map(chain -> chain.get(Math.min(wanted, chain.size() - 1)))
                    .toList());
            overlay.entry("LOD " + level, Overlays.colour(level + 1), MeshData.of(lighter, listener));
            counts.add("LOD " + level + ": " + count(lighter.triangleCount(), "triangle"));
        }
        return overlay.noting(counts.size() == 1 ? "It is too light to need any." : String.join("\n", counts));
    }

    private static Mesh withinLimit(Mesh mesh) {
        if (mesh.triangleCount() > MOST_TRIANGLES) {
            throw new BadInputException("hulls and levels of detail are shown for up to "
                    + count(MOST_TRIANGLES, "triangle") + "; lower the size or resolution");
        }
        return mesh;
    }

    static String count(int number, String noun) {
        return String.format(Locale.ROOT, "%,d %s%s", number, noun, number == 1 ? "" : "s");
    }
}
