package dev.pcg.level.check;

import dev.pcg.level.Key;
import dev.pcg.level.Level;
import dev.pcg.level.LinkKind;
import dev.pcg.level.Walker;
import dev.pcg.mesh.solid.Segment;
import java.util.BitSet;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.joml.Vector3d;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;

/** Follows the route, picking up the keys that it comes to, and opening the doors that it can. */
final class RouteCheck {
    private final Level level;
    private final DoorRegions regions;
    private final Stops stops;
    private final Findings findings;
    private final Set<String> held = new HashSet<>();
    private final BitSet visited = new BitSet();

    RouteCheck(Level level, DoorRegions regions, Stops stops, Findings findings) {
        this.level = level;
        this.regions = regions;
        this.stops = stops;
        this.findings = findings;
    }

    void run() {
        List<Vector3fc> route = level.route();
        judgeEnd(route.isEmpty() ? null : route.get(0), stops.player(), "start");
        judgeEnd(route.isEmpty() ? null : route.get(route.size() - 1), stops.exit(), "end");
        regions.at(stops.player().inside()).ifPresent(visited::set);
        for (int i = 1; i < route.size(); i++) {
            Segment stretch = Segment.of(route.get(i - 1), route.get(i));
            for (DoorRegions.Crossing crossing : regions.crossings(stretch)) {
                pickUpKeys(new Segment(stretch.from(), stretch.at(crossing.share())));
                pass(crossing);
            }
            pickUpKeys(stretch);
        }
    }

    private void judgeEnd(@Nullable Vector3fc end, SpawnClearance stop, String verb) {
        if (end == null || !(standing(stop).distanceTo(new Vector3d(end)) <= level.clearance())) {
            findings.add(
                    Fault.Kind.ROUTE_ENDS,
                    "the route does not " + verb + " at " + Findings.describe(stop.spawn()),
                    stop.centre());
        }
    }

    private void pickUpKeys(Segment stretch) {
        for (SpawnClearance key : stops.keys()) {
            if (!held.contains(Stops.keyName(key))) {
                Segment body = standing(key);
                if (body.distanceTo(stretch.at(stretch.nearest(body))) <= level.clearance()) {
                    held.add(Stops.keyName(key));
                }
            }
        }
    }

    private void pass(DoorRegions.Crossing crossing) {
        Gate gate = regions.gates().get(crossing.gate());
        Key key = gate.door().namedKey();
        LinkKind kind = gate.door().kind();
        // The key is then counted as held, so that a lock with several doors is one fault.
        if (key != null && held.add(key.name())) {
            findings.add(
                    Fault.Kind.ROUTE_BARRED, "the route meets a lock before " + Findings.describe(key), gate.centre());
        }
        if (kind == LinkKind.ONE_WAY && !crossing.fromFront()) {
            findings.add(Fault.Kind.ROUTE_BARRED, "the route meets a one-way door from behind", gate.centre());
        }
        if (kind == LinkKind.SHORTCUT && crossing.fromFront() && !visited.get(regions.beside(crossing.gate(), false))) {
            findings.add(Fault.Kind.ROUTE_BARRED, "the route meets a shortcut that is still barred", gate.centre());
        }
        visited.set(regions.beside(crossing.gate(), !crossing.fromFront()));
    }

    /** A walker's route runs above the spawns, which stand on the floor. */
    private Segment standing(SpawnClearance body) {
        double height = level.walker().map(Walker::height).orElse(0f);
        return new Segment(body.centre(), new Vector3d(body.centre()).add(0, height, 0));
    }
}
