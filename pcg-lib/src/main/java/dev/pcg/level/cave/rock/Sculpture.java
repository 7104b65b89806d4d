package dev.pcg.level.cave.rock;

import java.util.ArrayList;
import java.util.List;

/** The parts that a chamber is made of, while they are gathered. */
final class Sculpture {
    /** Open space above the floor. */
    final List<Lobe> vaults = new ArrayList<>();

    /** Open space that also goes below it. */
    final List<Lobe> pits = new ArrayList<>();

    /** Rock that stands in the open space. */
    final List<Limb> stones = new ArrayList<>();

    /** Rock that is cut off level with the floor, to be walked on. */
    final List<Limb> spans = new ArrayList<>();

    /** Open space that is cut through all of those. */
    final List<Limb> chimneys = new ArrayList<>();

    /** The height of its pool above the floor, or negative infinity. */
    double pool = Double.NEGATIVE_INFINITY;

    /** The height of the roof above a place, by the vaults alone; 0 where there is none. */
    double roofAt(double ahead, double aside) {
        double roof = 0;
        for (Lobe lobe : vaults) {
            roof = Math.max(roof, lobe.roofAt(ahead, aside));
        }
        return roof;
    }
}
