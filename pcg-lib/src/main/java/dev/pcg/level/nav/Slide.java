package dev.pcg.level.nav;

import java.util.ArrayList;
import java.util.List;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** One step over a mesh: it ends at the place nearest its aim, among the polygons that join up within its length. */
final class Slide {
    /** In metres. It lets a step that starts on a portal cross it, however its ends were rounded. */
    private static final double SLACK = 0.001;

    private Slide() {}

    static NavPoint from(Polygons polygons, Gates gates, NavPoint start, Vector3fc aim) {
        Vector3fc middle = new Vector3f(start.position()).add(aim).mul(0.5f);
        double reach = Polygons.across(middle, aim) + SLACK;
        NavPoint best = start;
        List<NavPoint> entries = new ArrayList<>(List.of(start));
        for (int i = 0; i < entries.size() && Polygons.across(best.position(), aim) > 0; i++) {
            int polygon = entries.get(i).polygon();
            Vector3fc entry = entries.get(i).position();
            Vector3fc place = polygons.nearestIn(polygon, aim);
            if (Polygons.across(place, aim) < Polygons.across(best.position(), aim)
                    && Polygons.across(place, start.position()) <= 2 * reach
                    && gates.allow(polygon, entry, place)) {
                best = new NavPoint(polygon, place);
            }
            for (int edge = Polygons.firstEdge(polygon); edge < polygons.endEdge(polygon); edge++) {
                int next = polygons.neighbour(edge);
                Vector3fc crossing = polygons.nearestOnEdge(edge, middle);
                if (next != NavMesh.NONE
                        && Polygons.across(crossing, middle) <= reach
                        && gates.allow(polygon, entry, crossing)
                        && gates.leadOnFrom(next, crossing)
                        && entries.stream().noneMatch(seen -> seen.polygon() == next)) {
                    entries.add(new NavPoint(next, crossing));
                }
            }
        }
        return best;
    }
}
