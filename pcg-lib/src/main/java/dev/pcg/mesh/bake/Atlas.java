package dev.pcg.mesh.bake;

import dev.pcg.mesh.Attribute;
import dev.pcg.mesh.Material;
import dev.pcg.mesh.Mesh;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.function.ToIntFunction;

/**
 * A UV layout for a closed, flat-shaded mesh. No two facets overlap, none is mirrored, and all that are seen have nearly
 * the same density. It is laid out in cells, so it is the same for every size of texture.
 */
public final class Atlas {
    /** Along each side. At least one cell lies between any two charts. */
    public static final int CELLS = 512;
    /** About how many cells lie between two charts, with what is lost to rounding. */
    private static final double USUAL_GAP = 2.5;

    private final Mesh mesh;
    private final List<Facet> facets;
    private final Adjacency adjacency;
    private final BitSet hidden = new BitSet();
    private final int[] chartOfFacet;
    private final float[] uvs;
    private final double density;

    /** @param bodyOf gives parts that move together the same number, as only those can hide each other for good */
    public Atlas(Mesh mesh, ToIntFunction<Mesh.Part> bodyOf) {
        this.mesh = mesh;
        facets = Facet.allOf(mesh);
        adjacency = new Adjacency(facets, mesh.vertexCount());
        Burial burial = new Burial(
                facets, facets.stream().map(Facet::part).mapToInt(bodyOf).toArray(), mesh.bounds());
        double area = 0;
        for (Facet facet : facets) {
            hidden.set(facet.index(), burial.hides(facet));
            area += isHidden(facet) ? 0 : facet.area();
        }
        double side = Math.sqrt(area);
        List<Chart> charts = Stitching.join(
                ChartGrowth.charts(facets, adjacency, hidden, mesh.vertexCount(), side),
                adjacency,
                facets.size(),
                USUAL_GAP * side / CELLS);
        chartOfFacet = new int[facets.size()];
        for (int chart = 0; chart < charts.size(); chart++) {
            for (Facet facet : charts.get(chart).facets) {
                chartOfFacet[facet.index()] = chart;
            }
        }
        Packing packing = Packing.of(charts, mesh.vertexCount(), side);
        uvs = packing.uvs;
        density = packing.scale / CELLS;
    }

    /** The same triangles and pieces, with this layout and one material. */
    public Mesh meshIn(Material material) {
        List<Mesh.Part> parts = new ArrayList<>();
        for (List<Mesh.Part> piece : mesh.pieces()) {
            Mesh.Part first = piece.get(0);
            Mesh.Part last = piece.get(piece.size() - 1);
            parts.add(new Mesh.Part(
                    first.name(),
                    material,
                    first.firstTriangle(),
                    last.firstTriangle() + last.triangleCount() - first.firstTriangle(),
                    first.firstVertex(),
                    last.firstVertex() + last.vertexCount() - first.firstVertex()));
        }
        return new Mesh(
                mesh.vertexArray(Attribute.POSITION),
                mesh.vertexArray(Attribute.NORMAL),
                uvs,
                null,
                mesh.indexArray(),
                mesh.vertexCount(),
                parts);
    }

    /** The mesh as it was given. */
    public Mesh source() {
        return mesh;
    }

    public List<Facet> facets() {
        return facets;
    }

    /** The share of the texture's side that a metre takes. */
    public double density() {
        return density;
    }

    /** Whether it lies inside another solid, and so has hardly any space. */
    public boolean isHidden(Facet facet) {
        return hidden.get(facet.index());
    }

    public Facet across(Facet facet, int edge) {
        return adjacency.across(facet, edge);
    }

    /** Whether a gutter lies beyond an edge, and not the facet that it meets on the mesh. */
    public boolean isSeam(Facet facet, int edge) {
        Facet far = across(facet, edge);
        int farEdge = adjacency.edgeAcross(facet, edge);
        double apart = Math.abs(u(facet, edge) - u(far, farEdge + 1))
                + Math.abs(v(facet, edge) - v(far, farEdge + 1))
                + Math.abs(u(facet, edge + 1) - u(far, farEdge))
                + Math.abs(v(facet, edge + 1) - v(far, farEdge));
        return apart * CELLS > 0.02;
    }

    public double u(Facet facet, int corner) {
        return uvs[2 * facet.vertex(corner)];
    }

    public double v(Facet facet, int corner) {
        return uvs[2 * facet.vertex(corner) + 1];
    }

    int chartOf(Facet facet) {
        return chartOfFacet[facet.index()];
    }
}
