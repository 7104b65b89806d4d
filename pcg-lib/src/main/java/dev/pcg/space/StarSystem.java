package dev.pcg.space;

import static dev.pcg.internal.Lists.toReadOnlyList;

import dev.pcg.Content;
import dev.pcg.Metrics;
import dev.pcg.Recipe;
import dev.pcg.data.DataWriter;
import dev.pcg.data.Names;
import dev.pcg.planet.Planet;
import dev.pcg.planet.Planets;
import dev.pcg.planet.SurfaceKind;
import java.util.List;
import org.joml.Vector3d;

/** A star at the origin, and what goes round it, near the plane y = 0. Lengths are in metres, and times in seconds. */
public final class StarSystem implements Content {
    private final Recipe<StarSystem> recipe;
    private final Star star;
    private final List<Satellite> satellites;
    private final List<Belt> belts;

    StarSystem(Recipe<StarSystem> recipe, Star star, List<Satellite> satellites, List<Belt> belts) {
        this.recipe = recipe;
        this.star = star;
        this.satellites = List.copyOf(satellites);
        this.belts = List.copyOf(belts);
    }

    @Override
    public Recipe<StarSystem> recipe() {
        return recipe;
    }

    public Star star() {
        return star;
    }

    /** The planets from the innermost, each followed by its moons; then comets and secrets. */
    public List<Satellite> satellites() {
        return satellites;
    }

    public List<Satellite> satellites(Satellite.Kind kind) {
        return satellites.stream().filter(satellite -> satellite.kind() == kind).collect(toReadOnlyList());
    }

    /** From the innermost. */
    public List<Belt> belts() {
        return belts;
    }

    /** Where one of its satellites is at any time, from the star. */
    public Vector3d positionAt(Satellite satellite, double time) {
        Vector3d position = satellite.orbit().positionAt(time);
        return satellite.parent() == Satellite.STAR
                ? position
                : position.add(positionAt(satellites.get(satellite.parent()), time));
    }

    @Override
    public Metrics metrics() {
        Metrics metrics = Metrics.NONE;
        for (Satellite.Kind kind : Satellite.Kind.values()) {
            metrics = metrics.and(Names.of(kind) + "s", () -> satellites(kind).size());
        }
        return metrics.and(
                        "asteroids", () -> belts.stream().mapToInt(Belt::size).sum())
                .and("livingWorlds", () -> (double) satellites(Satellite.Kind.PLANET).stream()
                        .filter(planet -> planet.recipe().as(Planet.class).get(Planets.SURFACE) == SurfaceKind.TERRAN)
                        .count())
                .and("reach", star::reach);
    }

    @Override
    public void write(DataWriter out) {
        star.writeFields(out.beginObject().name("star").beginObject());
        out.name("gravity").value(star.gravity()).endObject();
        out.name("satellites")
                .list(satellites, Satellite::write)
                .name("belts")
                .list(belts, Belt::write)
                .endObject();
    }
}
