package dev.pcg.planet.geology;

import java.util.List;
import org.joml.Vector3dc;

/** What shaped a planet that has plates. Lengths are in metres, and each thing's id is its place in its list. */
public interface Geology {
    List<Plate> plates();

    List<PlateBorder> borders();

    /** A tributary comes after the river that it joins. */
    List<River> rivers();

    List<Lake> lakes();

    /** What lies in a direction of any length. */
    GeologySample at(Vector3dc direction);
}
