package dev.pcg.level.cave.rock;

import static dev.pcg.internal.Lists.toReadOnlyList;

import dev.pcg.field.Isosurface;
import dev.pcg.field.ScalarField;
import dev.pcg.internal.Indexes;
import dev.pcg.internal.Lazy;
import dev.pcg.level.Section;
import dev.pcg.level.cave.dig.CaveLayout;
import dev.pcg.level.cave.dig.CaveTunnel;
import dev.pcg.level.cave.dig.ChamberSite;
import dev.pcg.level.cave.dig.DigStyle;
import dev.pcg.mesh.Bounds;
import dev.pcg.mesh.TriangleTree;
import dev.pcg.mesh.Vectors;
import java.lang.ref.SoftReference;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicReference;
import java.util.stream.Stream;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.joml.Vector3f;

/**
 * A cave's surface in pieces: first the chambers, each with all that lies within a little of its envelope, and then the
 * tunnels between those. A piece is meshed on first use, and kept only while memory allows.
 */
public final class RockSections {
    /** How far past its envelope a chamber's piece goes. Only plain tubes cross that border. */
    public static final double BORDER = 1.5;

    /** One piece at the cave's own resolution. */
    public record Piece(Isosurface surface, Lazy<TriangleTree> index) {
        public TriangleTree tree() {
            return index.get();
        }
    }

    private final CaveLayout layout;
    private final CaveField field;
    private final float voxel;
    private final List<Section> sections;
    private final List<AtomicReference<SoftReference<Piece>>> pieces;

    public RockSections(CaveLayout layout, CaveField field, float voxel) {
        this.layout = layout;
        this.field = field;
        this.voxel = voxel;
        List<Section> all = new ArrayList<>();
        // A quad reaches a voxel past the point by which it is shared out.
        double margin = BORDER + DigStyle.COARSEST_VOXEL;
        for (ChamberSite site : layout.sites()) {
            Bounds bounds = around(List.of(site.min(), site.max()), margin);
            all.add(new Section(
                    all.size(), "room_" + all.size(), bounds, layout.plan().roleOf(all.size())));
        }
        for (CaveTunnel tunnel : layout.tunnels()) {
            Bounds bounds = around(tunnel.points(), layout.style().reach() + margin);
            all.add(new Section(
                    all.size(), "tunnel_" + (all.size() - layout.sites().size()), bounds, null));
        }
        sections = List.copyOf(all);
        pieces = Stream.generate(AtomicReference<SoftReference<Piece>>::new)
                .limit(all.size())
                .collect(toReadOnlyList());
    }

    public static Bounds around(List<Vector3dc> points, double margin) {
        Vector3d min = new Vector3d(points.get(0));
        Vector3d max = new Vector3d(min);
        for (Vector3dc point : points) {
            min.min(point);
            max.max(point);
        }
        return new Bounds(
                new Vector3f().set(min.sub(margin, margin, margin)),
                new Vector3f().set(max.add(margin, margin, margin)));
    }

    public CaveLayout layout() {
        return layout;
    }

    public CaveField field() {
        return field;
    }

    public float voxel() {
        return voxel;
    }

    public List<Section> sections() {
        return sections;
    }

    public Piece piece(int section) {
        SoftReference<Piece> kept =
                pieces.get(Indexes.check("section", section, sections.size())).get();
        Piece piece = kept == null ? null : kept.get();
        if (piece == null) {
            Isosurface surface = mesh(section, voxel);
            piece = new Piece(surface, new Lazy<>(() -> new TriangleTree(surface.positions(), surface.indices())));
            pieces.get(section).set(new SoftReference<>(piece));
        }
        return piece;
    }

    /** A piece at any resolution. It starts from its borders, as only there is the ground sure to be no floating lump. */
    public Isosurface mesh(int section, float otherVoxel) {
        int link = section - layout.sites().size();
        List<Vector3dc> starts = new ArrayList<>();
        if (link < 0) {
            layout.trails().get(section).tunnels().forEach(tunnel -> starts.add(crossing(tunnel, section)));
        } else {
            CaveTunnel tunnel = layout.tunnels().get(link);
            starts.addAll(List.of(crossing(tunnel, tunnel.from()), crossing(tunnel, tunnel.to())));
        }
        // The side of a tunnel that comes in at a slant may graze a chamber's border some way from its mouth.
        double margin = link < 0 ? layout.style().reach() : BORDER;
        ScalarField outside = regionOf(section);
        return Isosurface.following(field, otherVoxel, starts, (x, y, z) -> outside.at(x, y, z) / margin);
    }

    /** Where a tunnel's trail passes the border of one of its chambers. */
    private Vector3dc crossing(CaveTunnel tunnel, int room) {
        ChamberSite site = layout.sites().get(room);
        List<Vector3dc> points = tunnel.points();
        int step = tunnel.from() == room ? 1 : -1;
        int inner = tunnel.from() == room ? 0 : points.size() - 1;
        while (site.outside(points.get(inner + step)) < BORDER) {
            inner += step;
        }
        double within = BORDER - site.outside(points.get(inner));
        double beyond = site.outside(points.get(inner + step)) - BORDER;
        return Vectors.between(points.get(inner), points.get(inner + step), within / (within + beyond));
    }

    /** How many metres a point lies outside the space that a section has for its own. */
    public ScalarField regionOf(int section) {
        if (section < layout.sites().size()) {
            ChamberSite site = layout.sites().get(section);
            return (x, y, z) -> site.outside(x, y, z) - BORDER;
        }
        CaveTunnel tunnel = layout.tunnels().get(section - layout.sites().size());
        ChamberSite from = layout.sites().get(tunnel.from());
        ChamberSite to = layout.sites().get(tunnel.to());
        // The border itself is the tunnel's.
        return (x, y, z) -> BORDER - Math.min(from.outside(x, y, z), to.outside(x, y, z)) - Float.MIN_NORMAL;
    }
}
