package dev.pcg.planet;

import dev.pcg.Recipe;
import dev.pcg.planet.geology.Geology;
import java.util.List;
import java.util.Optional;

/**
 * A world, a moon or a gas giant. Its rings are part of {@link #mesh()}, but of no face or patch. Its clouds and atmosphere
 * are only in {@link #texturedMesh()}.
 */
public interface Planet extends Body {
    /** A flat band around the equator, with its radii in metres. */
    record Ring(double inner, double outer, int colour) {}

    @Override
    Recipe<Planet> recipe();

    List<Ring> rings();

    /** Its plates, rivers and lakes; empty unless the recipe has {@link Planets#PLATES}. */
    Optional<Geology> geology();
}
