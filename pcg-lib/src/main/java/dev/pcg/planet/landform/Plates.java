package dev.pcg.planet.landform;

import static dev.pcg.internal.Easing.ramp;

import dev.pcg.mesh.Vectors;
import dev.pcg.planet.geology.Plate;
import dev.pcg.random.Rng;
import java.util.ArrayList;
import java.util.List;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/**
 * The plates, as the cells nearest to their centres on a twisted sphere. There each border is an arc of a great circle, so
 * the distance to it is one product. Points of that sphere are called straightened.
 */
final class Plates {
    /** Each centre is the furthest from the others of so many tries; more would make the plates too alike. */
    private static final int TRIES = 3;

    private static final double CONTINENTAL_BUOYANCY = 0.17;
    /** How far one plate's buoyancy reaches into the next, in nearness. */
    private static final double MARGIN = 0.1;

    final int count;

    private final Twists twists;
    private final Vector3dc[] centres;
    private final double[] buoyancies;
    private final double[] gaps;
    private final List<Plate> plates;

    Plates(int count, double landShare, Rng rng) {
        this.count = count;
        twists = new Twists(rng);
        centres = new Vector3dc[count];
        buoyancies = new double[count];
        List<Plate> all = new ArrayList<>();
        for (int id = 0; id < count; id++) {
            centres[id] = freePlace(id, rng);
            boolean isContinental = Math.round((id + 1) * landShare) > Math.round(id * landShare);
            buoyancies[id] = CONTINENTAL_BUOYANCY * ((isContinental ? 1 : -1) + rng.uniform(-0.3, 0.3));
            Vector3dc middle = bend(new Vector3d(centres[id]));
            // Mostly it travels, but it also turns on the spot, so that one border both closes and opens.
            Vector3d travel = Vectors.unit(Vectors.cross(middle, rng.unitVector()));
            Vector3d spin = Vectors.unit(travel.add(new Vector3d(middle).mul(rng.uniform(-0.5, 0.5))));
            all.add(new Plate(id, middle, spin.mul(rng.uniform(0.55, 1)), isContinental));
        }
        plates = List.copyOf(all);
        gaps = new double[count * count];
        for (int pair = 0; pair < gaps.length; pair++) {
            gaps[pair] = Vectors.distance(centres[pair / count], centres[pair % count]);
        }
    }

    List<Plate> all() {
        return plates;
    }

    /** Moves a unit point to the twisted sphere. */
    Vector3d straighten(Vector3d point) {
        return twists.apply(point);
    }

    /** Moves it back. */
    Vector3d bend(Vector3d straightened) {
        return twists.undo(straightened);
    }

    Vector3dc centre(int plate) {
        return centres[plate];
    }

    double buoyancy(int plate) {
        return buoyancies[plate];
    }

    /** Across the border of two plates, the difference of their nearness changes by this much in a radian. */
    double gap(int first, int second) {
        return gaps[first * count + second];
    }

    /** Fills in how near each plate is to a straightened point, and returns the nearest, which it lies on. */
    int measure(Vector3dc straightened, double[] nearness) {
        int nearest = 0;
        for (int plate = 0; plate < count; plate++) {
            nearness[plate] = Vectors.dot(straightened, centres[plate]);
            nearest = nearness[plate] > nearness[nearest] ? plate : nearest;
        }
        return nearest;
    }

    /** That of the plate at a measured point, blended into its neighbours'. */
    double buoyancy(double[] nearness, int nearest) {
        double total = 0;
        double weights = 0;
        for (int plate = 0; plate < count; plate++) {
            double behind = nearness[nearest] - nearness[plate];
            if (behind < MARGIN) {
                double weight = ramp(behind, MARGIN, 0);
                total += weight * buoyancies[plate];
                weights += weight;
            }
        }
        return total / weights;
    }

    /** How fast two plates close on each other at a point; below 0 where they part. */
    double closingSpeed(int first, int second, Vector3dc point) {
        Vector3dc from = plates.get(first).centre();
        Vector3dc to = plates.get(second).centre();
        Vector3d spin =
                new Vector3d(plates.get(first).spin()).sub(plates.get(second).spin());
        return Vectors.dot(Vectors.cross(spin, point), new Vector3d(to).sub(from)) / Vectors.distance(from, to);
    }

    private Vector3dc freePlace(int placed, Rng rng) {
        Vector3dc best = new Vector3d();
        double leastCrowding = Double.MAX_VALUE;
        for (int attempt = 0; attempt < TRIES; attempt++) {
            Vector3dc place = rng.unitVector();
            double crowding = -1;
            for (int other = 0; other < placed; other++) {
                crowding = Math.max(crowding, Vectors.dot(place, centres[other]));
            }
            if (crowding < leastCrowding) {
                best = place;
                leastCrowding = crowding;
            }
        }
        return best;
    }
}
