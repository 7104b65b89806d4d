package dev.pcg.space;

import dev.pcg.Recipe;
import dev.pcg.Seed;
import dev.pcg.crystal.Crystals;
import dev.pcg.mesh.Colours;
import dev.pcg.planet.Asteroids;
import dev.pcg.planet.Planet;
import dev.pcg.planet.Planets;
import dev.pcg.random.Rng;
import dev.pcg.ship.ShipClass;
import dev.pcg.ship.Ships;
import java.util.List;
import org.joml.Vector3d;

/** Chooses what each satellite is like. */
final class Worlds {
    /** Rings end within so many of their planet's radii. */
    private static final double RINGS_REACH = 2.3;
    /** Enough for a ship's view of the ground. */
    private static final int OCTAVES = 10;

    /** @param clearance nothing of it, rings included, lies further from its middle */
    record World(Recipe<?> recipe, double radius, double clearance, int colour, int air, boolean isGiant) {}

    private Worlds() {}

    /** The heat is 1 where seas are liquid. The room is half the width of its lane. */
    static World planet(double heat, double room, Seed seed, Rng rng) {
        double felt = heat * rng.uniform(0.85, 1.15);
        if (felt < 0.9 && rng.chance(0.55)) {
            boolean ringed = rng.chance(0.65);
            double radius = Math.rint(Math.min(rng.uniform(1300, 2300), room * (ringed ? 0.27 : 0.3)));
            Recipe<Planet> giant = sized("gas-giant", radius, seed);
            int clouds = cloudColour(giant.generate());
            return new World(
                    ringed ? giant : giant.with(Planets.RINGS, 0),
                    radius,
                    radius * (ringed ? RINGS_REACH : 1),
                    clouds,
                    Colours.shade(clouds, 1.2),
                    true);
        }
        double radius = Math.rint(Math.min(rng.uniform(450, 1300), 0.28 * room));
        if (felt > 1.75) {
            return rng.chance(0.7)
                    ? rocky(sized("lava", radius, seed), 0x8A3A22, 0xFF7A40)
                    : rocky(sized("moon", radius, seed), 0x99958E, 0);
        }
        if (felt > 1.25) {
            return rocky(sized("desert", radius, seed), 0xC89A62, 0xF0B888);
        }
        if (felt < 0.65) {
            return rocky(sized("ice", radius, seed), 0xCFE2F0, 0xA8D8FF);
        }
        Recipe<Planet> living = sized("terran", radius, seed)
                .with(Planets.SEA_LEVEL, hundredths(rng.uniform(0.45, 0.72)))
                .with(Planets.TEMPERATURE, hundredths(0.5 * felt))
                .with(Planets.MOISTURE, hundredths(rng.uniform(0.35, 0.75)));
        return rocky(living, 0x3F7FB0, 0x5CA0FF);
    }

    static World moon(double heat, double largest, Seed seed, Rng rng) {
        double size = rng.nextDouble();
        double radius = Math.max(1, Math.floor(Math.min(130 + 310 * size, (0.55 + 0.45 * size) * largest)));
        if (rng.chance(0.6) || (heat > 0.8 && heat < 1.6)) {
            return rocky(sized("moon", radius, seed), 0x99958E, 0);
        }
        return heat < 1
                ? rocky(sized("ice", radius, seed), 0xCFE2F0, 0)
                : rocky(sized("lava", radius, seed), 0x8A3A22, 0);
    }

    static World comet(Seed seed, Rng rng) {
        double radius = rng.between(40, 110);
        return small(Recipe.of(new Asteroids(), seed).preset("ice").with(Asteroids.RADIUS, radius), radius, 0xA8ECFF);
    }

    static World derelict(Seed seed, Rng rng) {
        double radius = rng.between(60, 110);
        ShipClass kind = rng.chance(0.5) ? ShipClass.CAPITAL : ShipClass.FREIGHTER;
        return small(
                Recipe.of(new Ships(), seed).with(Ships.CLASS, kind).with(Ships.LENGTH, 2 * radius), radius, 0xFFB840);
    }

    static World relic(Seed seed, Rng rng) {
        int colour = Colours.hsv(rng.uniform(0.45, 0.9), 0.7, 1);
        double radius = rng.between(14, 25);
        return small(
                Recipe.of(new Crystals(), seed)
                        .with(Crystals.COLOURS, List.of(colour))
                        // The recipe is part of a system's hash, so it stays as it was released.
                        .with(Crystals.CLARITY, 0.0)
                        .with(Crystals.SIZE, radius),
                radius,
                colour);
    }

    /** The mean over some latitudes, as each giant has a hue of its own. */
    private static int cloudColour(Planet giant) {
        int mean = 0;
        for (int band = 0; band < 7; band++) {
            mean = Colours.mix(
                    mean, giant.at(new Vector3d(1, 0.23 * (band - 3), 0)).colour(), 1.0 / (band + 1));
        }
        return mean;
    }

    private static World small(Recipe<?> recipe, double radius, int colour) {
        return new World(recipe, radius, radius, colour, 0, false);
    }

    private static World rocky(Recipe<Planet> recipe, int colour, int air) {
        double radius = recipe.get(Planets.RADIUS);
        return new World(
                recipe.with(Planets.OCTAVES, OCTAVES),
                radius,
                radius * (1 + recipe.get(Planets.RELIEF)),
                colour,
                air,
                false);
    }

    private static Recipe<Planet> sized(String preset, double radius, Seed seed) {
        return Recipe.of(new Planets(), seed).preset(preset).with(Planets.RADIUS, radius);
    }

    private static double hundredths(double number) {
        return Math.rint(100 * number) / 100;
    }
}
