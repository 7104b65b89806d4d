package dev.pcg.io.gltf;

import static dev.pcg.internal.Lists.toReadOnlyList;

import dev.pcg.Meshable;
import dev.pcg.level.Level;
import dev.pcg.level.Section;
import dev.pcg.level.volume.Lattice;
import dev.pcg.mesh.Bounds;
import dev.pcg.mesh.Marker;
import dev.pcg.mesh.Mesh;
import dev.pcg.mesh.MeshBuilder;
import dev.pcg.mesh.Pivot;
import dev.pcg.mesh.Placement;
import dev.pcg.planet.Planet;
import dev.pcg.scene.Lit;
import dev.pcg.scene.PlacedLight;
import dev.pcg.scene.Rotation;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.joml.Vector3d;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;

/** Content with a mesh as glTF nodes: those that show the mesh, and then its markers and lights. */
public final class MeshNodes {
    private static final String MERGED = "body";

    /** The parts that one node shows, and the root or pivot that they move with. */
    private record Batch(GltfNode body, List<Mesh.Part> parts) {}

    private final GltfDocument document;
    private final Meshable content;
    private final Mesh mesh;
    private final boolean keepsParts;
    private final @Nullable Engine engine;
    private final List<Marker> markers;
    private final List<String> intangible;
    private final Map<String, GltfNode> pivotsByPiece = new LinkedHashMap<>();
    private final Map<Integer, GltfNode> pivotsByMarker = new LinkedHashMap<>();
    private final Map<String, GltfNode> nodesByName = new LinkedHashMap<>();
    private final Map<String, GltfNode> nodesByPiece = new LinkedHashMap<>();
    private final Map<GltfNode, Batch> batches = new LinkedHashMap<>();
    private int trianglesDone;

    private MeshNodes(Meshable content, Mesh mesh, boolean keepsParts, @Nullable Engine engine, GltfDocument document) {
        this.document = document;
        this.content = content;
        this.mesh = mesh;
        this.keepsParts = keepsParts;
        this.engine = engine;
        markers = content.markers();
        intangible = content.intangiblePieces();
    }

    /**
     * Adds the content under the document's root.
     *
     * @param keepsParts whether each piece gets a node, rather than only those that must have one
     * @param engine whose colliders and levels of detail it gets, if any
     */
    public static void add(
            Meshable content, Mesh mesh, boolean keepsParts, @Nullable Engine engine, GltfDocument document) {
        MeshNodes nodes = new MeshNodes(content, mesh, keepsParts, engine, document);
        nodes.addPivots();
        nodes.dealPieces();
        nodes.show();
        for (int index = 0; index < nodes.markers.size(); index++) {
            nodes.pivotsByMarker.getOrDefault(index, document.root()).add(nodes.markers.get(index));
        }
        if (content instanceof Lit lit) {
            for (PlacedLight light : lit.lights()) {
                nodes.nodesByPiece
                        .getOrDefault(light.owner().group(), document.root())
                        .add(light);
            }
        }
    }

    private void addPivots() {
        Map<String, GltfNode> byName = new LinkedHashMap<>();
        for (Pivot pivot : content.pivots()) {
            GltfNode parent = pivot.parent() == null
                    ? document.root()
                    : Objects.requireNonNull(byName.get(pivot.parent()), "a pivot must come after its parent");
            GltfNode node =
                    parent.add(pivot.origin(), Rotation.facing(pivot.origin().facing(), pivot.up()));
            byName.put(pivot.origin().name(), node);
            pivot.pieces().forEach(piece -> pivotsByPiece.put(piece, node));
            pivot.markers().forEach(marker -> pivotsByMarker.put(marker, node));
        }
    }

    private void dealPieces() {
        LevelBatches level = !keepsParts && content instanceof Level whole ? new LevelBatches(whole, mesh) : null;
        for (List<Mesh.Part> piece : mesh.pieces()) {
            String name = piece.get(0).name();
            GltfNode body = pivotsByPiece.getOrDefault(name, document.root());
            if (level == null || intangible.contains(name)) {
                GltfNode node = keepsParts ? body.add(name) : mergedNodeOf(name, body);
                nodesByPiece.putIfAbsent(name, node);
                piece.forEach(part -> deal(part, node, body));
                continue;
            }
            for (Mesh.Part part : piece) {
                GltfNode node = nodesByName.computeIfAbsent(level.nodeOf(part), body::add);
                // A room's lights go with the room, and not with its details.
                nodesByPiece.put(name, nodesByName.getOrDefault(name, node));
                deal(part, node, body);
            }
        }
    }

    private GltfNode mergedNodeOf(String piece, GltfNode body) {
        if (intangible.contains(piece)) {
            return nodesByName.computeIfAbsent(piece, body::add);
        }
        if (!pivotsByPiece.containsKey(piece)) {
            return nodesByName.computeIfAbsent(MERGED, body::add);
        }
        // An engine's body or group of levels would take in all that hangs on the mesh's node.
        return engine == null ? body : nodesByName.computeIfAbsent(body.name() + "_" + MERGED, body::add);
    }

    private void deal(Mesh.Part part, GltfNode node, GltfNode body) {
        batches.computeIfAbsent(node, first -> new Batch(body, new ArrayList<>()))
                .parts
                .add(part);
    }

    private void show() {
        Map<String, Section> boxed = engine == null ? new LinkedHashMap<>() : sectionsThatBoxesFit();
        batches.forEach((node, batch) -> {
            MaterialBlend blend = keepsParts ? MaterialBlend.NONE : MaterialBlend.of(batch.parts);
            Placement inward = node.inward();
            if (engine == null && inward == null) {
                node.show(document.meshes().add(node.name(), mesh, batch.parts, blend));
                return;
            }
            Mesh own = inward == null
                    ? mesh.only(batch.parts)
                    : new MeshBuilder().add(mesh.only(batch.parts), inward).build();
            node.show(document.meshes().add(node.name(), own, own.parts(), blend));
            if (engine != null) {
                trianglesDone += own.triangleCount();
                engine.add(new Drawn(
                        node, batch.body, kindOf(batch), own, blend, markersIn(inward), () -> boxesOf(batch, boxed)));
                engine.progress.report(trianglesDone, mesh.triangleCount());
            }
        });
    }

    private Drawn.Kind kindOf(Batch batch) {
        String name = batch.parts.get(0).name();
        if (intangible.contains(name)) {
            return Drawn.Kind.INTANGIBLE;
        }
        if (content instanceof Level) {
            return hasPlainWalls() ? Drawn.Kind.DRESSING : Drawn.Kind.WALLS;
        }
        if (content instanceof Planet) {
            return Drawn.Kind.GROUND;
        }
        return keepsParts || pivotsByPiece.containsKey(name) ? Drawn.Kind.PIECE : Drawn.Kind.SOLID;
    }

    private boolean hasPlainWalls() {
        return engine != null && engine.hasPlainWalls();
    }

    /** The markers that a node's mesh must go on holding. A level's are free-standing. */
    private List<Marker> markersIn(@Nullable Placement inward) {
        if (content instanceof Level) {
            return List.of();
        }
        return inward == null
                ? markers
                : markers.stream()
                        .map(marker -> new Marker(
                                marker.name(),
                                new Vector3f().set(inward.point(new Vector3d(marker.position()))),
                                marker.facing(),
                                marker.details()))
                        .collect(toReadOnlyList());
    }

    /** A level's boxes go by its lattice, and know nothing of a theme's shapes or of walls that were replaced. */
    private Map<String, Section> sectionsThatBoxesFit() {
        Map<String, Section> sections = new LinkedHashMap<>();
        if (content instanceof Level level
                && level.volume() instanceof Lattice
                && !level.replaced().contains("surface")
                && (hasPlainWalls() || !LevelBatches.isTextured(mesh))) {
            level.sections().forEach(section -> sections.put(section.name(), section));
        }
        return sections;
    }

    /** Takes its sections out of the map, since a room and its details are two nodes. */
    private List<Bounds> boxesOf(Batch batch, Map<String, Section> sections) {
        return batch.parts.stream()
                .map(Mesh.Part::name)
                .distinct()
                .map(sections::remove)
                .filter(Objects::nonNull)
                .flatMap(section -> ((Level) content).collisionBoxes(section).stream())
                .collect(toReadOnlyList());
    }
}
