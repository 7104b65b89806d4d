package dev.pcg.level.cave.dig;

import dev.pcg.internal.SpatialGrid;
import dev.pcg.mesh.Vectors;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.joml.Vector3dc;

/** The rock that chambers and earlier tunnels need round them. */
final class Claims {
    private final DigStyle style;
    private final double spacing;
    private final SpatialGrid<List<ChamberSite>> chambers;
    private final SpatialGrid<List<Vector3dc>> tunnels;

    Claims(List<ChamberSite> sites, DigStyle style) {
        this.style = style;
        spacing = style.spacing();
        chambers = new SpatialGrid<>(3 * spacing, ArrayList::new);
        tunnels = new SpatialGrid<>(2 * spacing, ArrayList::new);
        sites.forEach(site -> chambers.fill(site.min(), site.max(), keepOut(), near -> near.add(site)));
    }

    /** How far from a chamber's envelope the trail of a tunnel stays, unless it goes there. */
    double keepOut() {
        return spacing - style.reach();
    }

    void add(CaveTunnel tunnel) {
        tunnel.points().forEach(point -> tunnels.fill(point, point, spacing, near -> near.add(point)));
    }

    /** Whether a tunnel between two chambers may pass a point, as far as all else goes. */
    @SuppressWarnings("ReferenceEquality")
    boolean isFree(Vector3dc point, ChamberSite from, ChamberSite to) {
        for (ChamberSite site : near(chambers, point)) {
            if (site != from && site != to && site.outside(point) < keepOut()) {
                return false;
            }
        }
        for (Vector3dc other : near(tunnels, point)) {
            if (Vectors.distance(point, other) < spacing) {
                return false;
            }
        }
        return true;
    }

    private static <T> List<T> near(SpatialGrid<List<T>> grid, Vector3dc point) {
        return Objects.requireNonNullElse(grid.at(point.x(), point.y(), point.z()), List.of());
    }
}
