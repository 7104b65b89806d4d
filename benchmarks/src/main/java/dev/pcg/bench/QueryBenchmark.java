package dev.pcg.bench;

import dev.pcg.director.Director;
import dev.pcg.level.Level;
import dev.pcg.level.tunnel.Tunnels;
import dev.pcg.mesh.Mesh;
import dev.pcg.planet.CubeFace;
import dev.pcg.planet.Patch;
import dev.pcg.planet.Place;
import dev.pcg.planet.Planet;
import dev.pcg.planet.Planets;
import dev.pcg.random.Rng;
import dev.pcg.space.Belt;
import dev.pcg.space.Elements;
import dev.pcg.space.Orbit;
import dev.pcg.space.StarSystems;
import org.joml.Vector3d;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;

/** What a game asks of content that it already has. */
@State(Scope.Thread)
public class QueryBenchmark {
    private final Rng rng = new Rng(9);
    private final Level mine = Tunnels.recipe(9).with(Tunnels.ROOMS, 30).generate();
    private final Planet planet = Planets.recipe(9).generate();
    private final Belt belt = StarSystems.recipe(9).generate().belts().get(0);
    private final Orbit orbit = Orbit.of(398_600, new Elements(7000, 0.4, 0.5, 1, 2, 3), 0);
    private final Vector3d position = new Vector3d();
    private final Vector3d velocity = new Vector3d();

    @Benchmark
    @Work("A path between two rooms of 30")
    public Object path() {
        return mine.path(
                rng.pick(mine.spawns()).position(), rng.pick(mine.spawns()).position());
    }

    @Benchmark
    @Work("Filling 30 rooms with the director")
    public Object populate() {
        return Director.ADAPTIVE.populate(mine);
    }

    @Benchmark
    @Work("A planet's height and biome in one direction")
    public Place height() {
        return planet.at(rng.unitVector(position));
    }

    @Benchmark
    @Work("A patch of a planet, 32 quads a side")
    public Mesh patch() {
        return planet.mesh(new Patch(CubeFace.POSITIVE_X, 4, rng.below(16), rng.below(16)), 32, any -> true);
    }

    @Benchmark
    @Work("An orbit's state at any time")
    public Vector3d orbit() {
        orbit.stateAt(rng.uniform(0, 1e6), position, velocity);
        return position;
    }

    @Benchmark
    @Work("One asteroid of a belt")
    public Belt.Rock rock() {
        return belt.rock(rng.below(belt.size()));
    }
}
