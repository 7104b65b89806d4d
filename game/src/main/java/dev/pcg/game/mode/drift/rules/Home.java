package dev.pcg.game.mode.drift.rules;

import dev.pcg.Metrics;
import dev.pcg.game.engine.ecs.Directions;
import dev.pcg.mesh.Placement;
import dev.pcg.space.Belt;
import dev.pcg.space.Galaxy;
import dev.pcg.space.Satellite;
import dev.pcg.space.StarSystem;
import dev.pcg.space.StarSystems;
import java.util.Comparator;
import java.util.stream.IntStream;
import org.joml.Vector3d;
import org.joml.Vector3f;

/** Where a run starts: in a belt, a short flight from a derelict, in a rich system a little way out from the core. */
final class Home {
    private static final double SHARE_OF_GALAXY = 0.3;
    private static final int CANDIDATES = 24;
    private static final double METRES_FROM_DERELICT = 2600;

    private Home() {}

    static void place(DriftShip ship, Galaxy galaxy) {
        StarSystem system = IntStream.range(0, galaxy.size())
                .boxed()
                .sorted(Comparator.comparingDouble(index ->
                        Math.abs(galaxy.position(index).distance(galaxy.centre()) - SHARE_OF_GALAXY * galaxy.radius())))
                .limit(CANDIDATES)
                .map(index -> galaxy.system(index).generate())
                .max(Comparator.comparingDouble(Home::richness))
                .orElseThrow();
        Vector3d near = system.satellites(Satellite.Kind.DERELICT).stream()
                .findFirst()
                .map(wreck -> wreck.orbit().positionAt(0))
                .orElse(new Vector3d(1, 0, 0));
        Belt belt = system.belts().stream()
                .min(Comparator.comparingDouble(each -> Math.abs(each.outer() - near.length())))
                .orElseThrow();
        double out = (belt.inner() + belt.outer()) / 2;
        Vector3d up = new Vector3d(0, 1, 0);
        Vector3d place = near.mul(1, 0, 1).normalize(out);
        place.fma(-METRES_FROM_DERELICT / out, up.cross(place, new Vector3d())).normalize(out);
        up.cross(place, ship.velocity).normalize(Math.sqrt(system.star().gravity() / out));

        galaxy.position(system.recipe().get(StarSystems.INDEX)).add(place, ship.pose.position);
    }

    /** So that the first thing that the player sees is something to throw the tether at. */
    static void face(DriftShip ship, SpaceBody meal) {
        Vector3d here = new Vector3d(ship.pose.position);
        Vector3f way = Directions.between(here, meal.position, new Vector3d()).get(new Vector3f());
        ship.pose.set(Placement.facing(new Vector3f(), way, 1)).position.set(here);
    }

    private static double richness(StarSystem system) {
        Metrics has = system.metrics();
        return 100 * Math.min(1, has.get("derelicts")) + 20 * Math.min(1, has.get("livingWorlds")) + has.get("moons");
    }
}
