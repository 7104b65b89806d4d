package dev.pcg.io.gltf;

import dev.pcg.Meshable;
import dev.pcg.level.Level;
import dev.pcg.mesh.Marker;
import dev.pcg.mesh.Mesh;
import dev.pcg.mesh.MeshBuilder;
import dev.pcg.mesh.Pivot;
import dev.pcg.mesh.Placement;
import dev.pcg.scene.Lit;
import dev.pcg.scene.PlacedLight;
import dev.pcg.scene.Rotation;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;

/** Content with a mesh as glTF nodes: those that show the mesh, and then its markers and lights. */
public final class MeshNodes {
    private static final String MERGED = "body";

    private final GltfDocument document;
    private final Meshable content;
    private final Mesh mesh;
    private final Map<String, GltfNode> pivotsByPiece = new TreeMap<>();
    private final Map<Integer, GltfNode> pivotsByMarker = new TreeMap<>();
    private final Map<String, GltfNode> nodesByPiece = new TreeMap<>();
    private final Map<GltfNode, List<Mesh.Part>> shown = new LinkedHashMap<>();

    private MeshNodes(Meshable content, Mesh mesh, GltfDocument document) {
        this.document = document;
        this.content = content;
        this.mesh = mesh;
    }

    /** @param keepsParts whether each piece gets a node, rather than only those that must have one */
    public static void add(Meshable content, Mesh mesh, boolean keepsParts, GltfDocument document) {
        MeshNodes nodes = new MeshNodes(content, mesh, document);
        nodes.addPivots();
        nodes.dealPieces(keepsParts);
        nodes.shown.forEach(nodes::show);
        nodes.addMarkers();
        if (content instanceof Lit lit) {
            for (PlacedLight light : lit.lights()) {
                nodes.nodesByPiece.getOrDefault(light.owner().group(), document.root()).add(light);
            }
        }
    }

    private void addPivots() {
        Map<String, GltfNode> byName = new TreeMap<>();
        for (Pivot pivot : content.pivots()) {
            GltfNode parent = pivot.parent() == null
                    ? document.root()
                    : Objects.requireNonNull(byName.get(pivot.parent()), "a pivot must come after its parent");
            GltfNode node = parent.add(pivot.origin(), Rotation.facing(pivot.origin().facing(), pivot.up()));
            byName.put(pivot.origin().name(), node);
            pivot.pieces().forEach(piece -> pivotsByPiece.put(piece, node));
            pivot.markers().forEach(marker -> pivotsByMarker.put(marker, node));
        }
    }

    /** A level's pieces are its sections, which stay apart so that an engine can cull them. */
    private void dealPieces(boolean keepsParts) {
        List<String> intangible = content.intangiblePieces();
        GltfNode root = document.root();
        for (List<Mesh.Part> piece : mesh.pieces()) {
            String name = piece.get(0).name();
            GltfNode node = pivotsByPiece.get(name);
            if (keepsParts) {
                node = (node == null ? root : node).add(name);
                nodesByPiece.putIfAbsent(name, node);
            } else if (content instanceof Level || intangible.contains(name)) {
                node = nodesByPiece.computeIfAbsent(name, (node == null ? root : node)::add);
            } else if (node == null) {
                node = nodesByPiece.computeIfAbsent(MERGED, root::add);
            }
            shown.computeIfAbsent(node, first -> new ArrayList<>()).addAll(piece);
        }
    }

    private void show(GltfNode node, List<Mesh.Part> parts) {
        Placement inward = node.inward();
        node.show(
                inward == null
                        ? document.mesh(node.name(), mesh, parts)
                        : document.mesh(node.name(), new MeshBuilder().add(mesh.only(parts), inward).build()));
    }

    private void addMarkers() {
        List<Marker> markers = content.markers();
        for (int index = 0; index < markers.size(); index++) {
            pivotsByMarker.getOrDefault(index, document.root()).add(markers.get(index));
        }
    }
}
