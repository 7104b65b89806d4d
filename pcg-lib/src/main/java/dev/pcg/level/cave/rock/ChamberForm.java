package dev.pcg.level.cave.rock;

import dev.pcg.level.cave.chamber.ChamberKind;
import dev.pcg.level.cave.dig.ChamberSite;
import dev.pcg.level.cave.dig.ChamberTrails;
import dev.pcg.level.cave.dig.DigStyle;
import dev.pcg.random.Rng;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** The open space of one chamber, as a field. It never passes the chamber's envelope, and never closes its trails. */
public final class ChamberForm {
    /** A built room's half width, and how far it goes on past the ends of its spine, as shares of the radius. */
    private static final double HALL_WIDTH = 0.92;

    private static final double HALL_END = 0.42;

    // Metres over which creases are rounded.
    private static final double BAY_BLEND = 2;
    private static final double FLOOR_BLEND = 1.6;
    private static final double STONE_BLEND = 1.2;
    private static final double ENVELOPE_BLEND = 1;

    private static final double SWELL_DEPTH = 2.3;
    private static final double FLOOR_SWELL = 0.7;
    private static final double FLOOR_FACETS = 0.3;

    /** The share of a wall's wear that shows on what stands free, which is too thin to take it all. */
    private static final double STONE_WEAR = 0.3;

    private static final double TREAD = 2.8;
    private static final double RISER = 1.5;
    private static final double RISER_SHARE = 0.33;
    private static final double CAUSEWAY_RADIUS = 1.9;
    private static final double CAUSEWAY_DROP = 0.6;

    /** The limbs that matter are listed for each upright column of this side. */
    private static final double COLUMN = 2;

    /** What is not blended in matters only to the samples at the corners of the voxels that it cuts. */
    private static final double VOXEL_REACH = 1.2 * DigStyle.COARSEST_VOXEL;

    private record Column(Limbs stones, Limbs spans, Limbs chimneys, Limbs trails) {}

    private final ChamberSite site;
    private final ChamberKind kind;
    private final boolean walking;

    /** How far from the middle terraces begin. */
    private final double firstStep;

    private final Lobe[] vaults;
    private final Lobe[] pits;

    /** Above this height over the floor, no pit matters. */
    private final double pitTop;

    private final double pool;
    private final Vector3dc landmark;
    private final double landmarkSize;
    private final double landmarkRoof;
    private final Vector3dc corner;
    private final int columnsEast;
    private final Column[] columns;

    ChamberForm(ChamberSite site, ChamberTrails trails, DigStyle style, Rng rng) {
        this.site = site;
        kind = site.kind();
        firstStep = ChamberTrails.ringRadius(kind, site.body(), style) + 0.7 * TREAD;
        walking = style.walking();
        ChamberSculptor sculptor = new ChamberSculptor(site, trails, style.core(), rng);
        Sculpture parts = sculptor.body();
        LandmarkSculptor mark = new LandmarkSculptor(site, trails, style.core(), parts, sculptor::somewhere, rng);
        mark.draw();
        landmark = mark.place();
        landmarkSize = mark.size();
        landmarkRoof = mark.roof();
        sculptor.furnish(landmark);
        vaults = parts.vaults.toArray(new Lobe[0]);
        pits = parts.pits.toArray(new Lobe[0]);
        pitTop = parts.pits.stream().mapToDouble(Lobe::top).max().orElse(Double.NEGATIVE_INFINITY)
                + CaveField.FAR
                + SWELL_DEPTH;
        pool = parts.pool;

        List<Limb> ways = new ArrayList<>();
        for (ChamberTrails.Leg leg : trails.legs()) {
            Vector3dc from = trails.points().get(leg.from());
            Vector3dc to = trails.points().get(leg.to());
            ways.add(new Limb(from, style.core(), to, style.core()));
            pave(from, to, parts);
        }
        for (int i = 0; i < trails.mouths().size(); i++) {
            Vector3dc mouth = trails.mouths().get(i);
            pave(mouth, trails.points().get(trails.arrival(i)), parts);
            // A tunnel's last piece is level, and may begin over a pit.
            List<Vector3dc> line = trails.tunnels().get(i).points();
            if (mouth.equals(line.get(line.size() - 1))) {
                pave(line.get(line.size() - 2), mouth, parts);
            }
        }
        corner = site.min().sub(CaveField.FAR, 0, CaveField.FAR);
        Vector3d span = site.max().add(CaveField.FAR, 0, CaveField.FAR).sub(corner);
        columnsEast = (int) (span.x / COLUMN) + 1;
        columns = new Column[columnsEast * ((int) (span.z / COLUMN) + 1)];
        Arrays.setAll(columns, index -> column(index, parts, ways));
    }

    public ChamberSite site() {
        return site;
    }

    /** The middle of its landmark, at the height of the floor. */
    public Vector3dc landmark() {
        return landmark;
    }

    /** The radius of the landmark's foot. */
    public double landmarkSize() {
        return landmarkSize;
    }

    /** About how far above the floor the roof is at the landmark. */
    public double landmarkRoof() {
        return landmarkRoof;
    }

    /** The height of the liquid in its hollows, or negative infinity. */
    public double pool() {
        return site.floor() + pool;
    }

    /** How far a point is within a built room's box. */
    public double withinHall(double x, double y, double z) {
        double ends = hallLength() - Math.abs(site.ahead(x, z));
        double sides = hallWidth() - Math.abs(site.aside(x, z));
        double up = y - site.floor();
        return Math.min(Math.min(ends, sides), Math.min(up, site.body().height() - up));
    }

    /** The way into a built room from the wall that is nearest to a point. */
    public Vector3d inward(Vector3dc point) {
        double ahead = site.ahead(point.x(), point.z());
        double aside = site.aside(point.x(), point.z());
        boolean isAtEnd = hallLength() - Math.abs(ahead) < hallWidth() - Math.abs(aside);
        return site.point(isAtEnd ? -Math.copySign(1, ahead) : 0, 0, isAtEnd ? 0 : -Math.copySign(1, aside))
                .sub(site.centre());
    }

    /** From the middle of a built room to its end walls. */
    public double hallLength() {
        return site.body().halfSpine() + HALL_END * site.body().radius();
    }

    /** From its spine to its side walls. */
    public double hallWidth() {
        return HALL_WIDTH * site.body().radius();
    }

    double air(double x, double y, double z, double swell, double facet, double wear) {
        double envelope = -site.outside(x, y, z);
        if (envelope <= -CaveField.FAR) {
            return -CaveField.FAR;
        }
        double up = y - site.floor();
        double air = kind == ChamberKind.HALL
                ? withinHall(x, y, z)
                : Blend.min(hollow(x, up, z, swell, facet, wear), envelope, ENVELOPE_BLEND);
        Column column = columns[
                columnsEast * (int) ((z - corner.z()) * (1 / COLUMN)) + (int) ((x - corner.x()) * (1 / COLUMN))];
        air = Math.min(air, CaveField.FAR);
        if (column.chimneys.reach(y)) {
            air = Blend.max(air, 0.6 * wear - column.chimneys.distance(x, y, z), STONE_BLEND);
        }
        if (column.stones.reach(y)) {
            air = Blend.min(air, column.stones.distance(x, y, z) + STONE_WEAR * wear, STONE_BLEND);
        }
        if (up < air && column.spans.reach(y)) {
            air = Math.min(air, Math.max(up, column.spans.distance(x, y, z) + 0.3 * facet));
        }
        double kept = column.trails.reach(y) ? -column.trails.distance(x, y, z) : -CaveField.FAR;
        return Math.min(envelope, Math.max(air, walking ? Math.min(kept, up) : kept));
    }

    private double hollow(double x, double up, double z, double swell, double facet, double wear) {
        double ahead = site.ahead(x, z);
        double aside = site.aside(x, z);
        double roughness = wear + SWELL_DEPTH * swell;
        double ground = up + FLOOR_SWELL * swell + FLOOR_FACETS * facet;
        if (pool > -1) {
            // The shore stays above a shallow pool, and only the basin is under it.
            ground = Math.min(ground, up - 0.6 * pool);
        }
        if (kind == ChamberKind.TERRACES) {
            double steps = (site.fromSpine(x, z) - firstStep + 1.5 * swell + 0.7 * facet) * (1 / TREAD);
            double whole = Math.floor(steps);
            ground = up
                    + 0.1 * facet
                    - (steps < 0 ? 0 : RISER * (whole + Blend.ease((steps - whole) * (1 / RISER_SHARE))));
        }
        double air = Blend.min(within(vaults, ahead, up, aside) + roughness, ground, FLOOR_BLEND);
        if (up > pitTop) {
            return air;
        }
        double pit = within(pits, ahead, up, aside) + (pool > -1 ? 0.25 : 0.6) * roughness;
        return Blend.max(air, Math.min(pit, ground + site.body().depth()), 0.5);
    }

    private static double within(Lobe[] lobes, double ahead, double up, double aside) {
        double air = lobes[0].inside(ahead, up, aside);
        for (int i = 1; i < lobes.length; i++) {
            air = Blend.max(air, lobes[i].inside(ahead, up, aside), BAY_BLEND);
        }
        return air;
    }

    /** Under a walker's trail there is always rock, level with the floor. Over a pit that makes a bridge. */
    private void pave(Vector3dc from, Vector3dc to, Sculpture parts) {
        if (walking) {
            double height = site.floor() - CAUSEWAY_DROP;
            parts.spans.add(new Limb(
                    new Vector3d(from.x(), height, from.z()),
                    CAUSEWAY_RADIUS,
                    new Vector3d(to.x(), height, to.z()),
                    CAUSEWAY_RADIUS));
        }
    }

    private Column column(int index, Sculpture parts, List<Limb> ways) {
        int row = index / columnsEast;
        double x = corner.x() + COLUMN * (index % columnsEast + 0.5);
        double z = corner.z() + COLUMN * (row + 0.5);
        double half = COLUMN / Math.sqrt(2);
        return new Column(
                Limbs.near(parts.stones, x, z, half, CaveField.FAR),
                Limbs.near(parts.spans, x, z, half, VOXEL_REACH),
                Limbs.near(parts.chimneys, x, z, half, CaveField.FAR),
                Limbs.near(ways, x, z, half, VOXEL_REACH));
    }
}
