package dev.pcg.space;

import dev.pcg.Recipe;
import dev.pcg.Seed;
import dev.pcg.mesh.Vectors;
import dev.pcg.param.IntRange;
import dev.pcg.param.Param;
import dev.pcg.planet.Composition;
import dev.pcg.random.Rng;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.joml.Vector3d;

/** Lays out one system. Each planet, with its moons, and each belt keeps to a lane of its own, so none ever meet. */
final class Accretion {
    /** The first lane starts so many of the star's radii out. */
    private static final double SCORCHED = 2.8;
    /** The last lane is this many times as wide as the first. */
    private static final double WIDENING = 2.4;

    private static final double LARGEST_BELT_HALF_WIDTH = 700;

    /** Kept clear on each side of a belt, for the bulk of its largest asteroids. */
    private static final double BELT_MARGIN = 2 * Belt.LARGEST;
    /** Of the speed, in metres a second, of a moon that would skim its planet. */
    private static final double SKIMMING_SPEED_SQUARED = 400;

    private final Recipe<StarSystem> recipe;
    private final Seed seed;
    private final Star star;
    private final List<Satellite> satellites = new ArrayList<>();
    private final List<Belt> belts = new ArrayList<>();

    Accretion(Recipe<StarSystem> recipe) {
        this.recipe = recipe;
        Seed galaxy = recipe.get(StarSystems.CHUNK).seedIn(recipe.seed());
        seed = galaxy.child(recipe.get(StarSystems.INDEX)).child("system");
        star = Star.of(galaxy, recipe.get(StarSystems.INDEX), recipe.get(StarSystems.STARS));
    }

    StarSystem system() {
        fillLanes();
        for (int i = 0, count = count(StarSystems.COMETS); i < count; i++) {
            addComet(seed.child("comet"), i);
        }
        for (int i = 0, count = count(StarSystems.SECRETS); i < count; i++) {
            addSecret(seed.child("secret"), i);
        }
        return new StarSystem(recipe, star, satellites, belts);
    }

    private void fillLanes() {
        List<Boolean> isBelt = new ArrayList<>(Collections.nCopies(count(StarSystems.PLANETS), false));
        Rng rng = seed.child("lanes").rng();
        for (int left = count(StarSystems.BELTS); left > 0; left--) {
            isBelt.add(rng.between(Math.min(1, isBelt.size()), (2 * isBelt.size() + 2) / 3), true);
        }
        double[] widths = new double[isBelt.size()];
        double total = 0;
        for (int lane = 0; lane < widths.length; lane++) {
            widths[lane] = (isBelt.get(lane) ? 0.4 : 1)
                    * (1 + (WIDENING - 1) * lane / widths.length)
                    * rng.uniform(0.85, 1.15);
            total += widths[lane];
        }
        double edge = SCORCHED * star.radius();
        double unit = (0.94 * star.reach() - edge - 2 * BELT_MARGIN * Collections.frequency(isBelt, true)) / total;
        int planets = 0;
        for (int lane = 0; lane < widths.length; lane++) {
            double half = unit * widths[lane] / 2;
            if (isBelt.get(lane)) {
                addBelt(edge + BELT_MARGIN + half, Math.min(LARGEST_BELT_HALF_WIDTH, 0.6 * half));
                edge += 2 * BELT_MARGIN;
            } else {
                addPlanet(++planets, edge + half, half);
            }
            edge += 2 * half;
        }
    }

    private void addBelt(double middle, double halfWidth) {
        Seed own = seed.child("belt").child(belts.size());
        Rng rng = own.rng();
        Composition composition = heatAt(middle) < 0.7
                ? Composition.ICE
                : rng.pick(List.of(Composition.ROCK, Composition.ROCK, Composition.METAL, Composition.CARBON));
        belts.add(new Belt(
                Naming.member(seed.child("belt"), belts.size()) + " Belt",
                Math.rint(middle),
                Math.rint(halfWidth),
                recipe.get(StarSystems.ASTEROIDS).draw(rng),
                composition,
                star.gravity(),
                own));
    }

    /** A tenth of the room is for the orbit's eccentricity, the next half for the planet and its rings, and the rest for moons. */
    private void addPlanet(int number, double axis, double room) {
        Seed own = seed.child("planet").child(number);
        Rng rng = own.rng();
        Worlds.World world = Worlds.planet(heatAt(axis), room, own, rng);
        int index = satellites.size();
        String name = star.name() + " " + Naming.roman(number);
        Elements elements = Elements.drawn(axis, rng.uniform(0, 0.1) * room / axis, rng.uniform(0, 0.05), rng);
        add(name, Satellite.Kind.PLANET, Satellite.STAR, world, Orbit.of(star.gravity(), elements, 0), rng);

        IntRange range = recipe.get(StarSystems.MOONS);
        int moons = world.isGiant() ? Math.max(range.draw(rng), range.draw(rng)) : range.draw(rng);
        double nearest = Math.max(world.clearance(), 2 * world.radius());
        double lane = (Math.min(0.9 * room, 7 * world.radius()) - nearest) / Math.max(1, moons);
        for (int i = 0; i < moons; i++) {
            Worlds.World moon =
                    Worlds.moon(heatAt(axis), Math.min(0.4 * lane, 0.42 * world.radius()), own.child(i), rng);
            double out = nearest + (i + 0.5) * lane;
            Elements path = Elements.drawn(out, rng.uniform(0, 0.05) * lane / out, rng.uniform(0, 0.3), rng);
            add(
                    name + " " + (char) ('a' + i),
                    Satellite.Kind.MOON,
                    index,
                    moon,
                    Orbit.of(SKIMMING_SPEED_SQUARED * world.radius(), path, 0),
                    rng);
        }
    }

    private void addComet(Seed family, int index) {
        Seed own = family.child(index);
        Rng rng = own.rng();
        double nearest = star.radius() * rng.uniform(2, 4.5);
        double furthest = star.reach() * rng.uniform(0.6, 0.98);
        Elements elements = Elements.drawn(
                (nearest + furthest) / 2,
                (furthest - nearest) / (furthest + nearest),
                rng.uniform(0, 0.35) + (rng.chance(0.3) ? Math.PI - 0.35 : 0),
                rng);
        add(
                "Comet " + Naming.member(family, index),
                Satellite.Kind.COMET,
                Satellite.STAR,
                Worlds.comet(own, rng),
                Orbit.of(star.gravity(), elements, 0),
                rng);
    }

    /** They hide at the edge of a belt, or where there is none, off the plane. */
    private void addSecret(Seed family, int index) {
        Seed own = family.child(index);
        Rng rng = own.rng();
        double axis = belts.isEmpty()
                ? star.reach() * rng.uniform(0.3, 0.9)
                : rng.pick(belts).outer();
        Orbit orbit = Orbit.of(
                star.gravity(),
                Elements.drawn(axis, 0, belts.isEmpty() ? rng.uniform(0.2, 0.5) : rng.uniform(0, 0.02), rng),
                0);
        boolean derelict = index % 2 == 0;
        add(
                derelict ? Naming.vessel(family, index / 2) : Naming.relic(family, index / 2),
                derelict ? Satellite.Kind.DERELICT : Satellite.Kind.RELIC,
                Satellite.STAR,
                derelict ? Worlds.derelict(own, rng) : Worlds.relic(own, rng),
                orbit,
                rng);
    }

    private void add(String name, Satellite.Kind kind, int parent, Worlds.World world, Orbit orbit, Rng rng) {
        Vector3d pole = Vectors.unit(rng.unitVector().add(0, kind == Satellite.Kind.PLANET ? 2.2 : 1.2, 0));
        double day = Math.rint(rng.uniform(0.7, 1.4) * (120 + world.radius() / 2));
        satellites.add(new Satellite(
                name, kind, parent, world.radius(), orbit, pole, day, world.colour(), world.air(), world.recipe()));
    }

    /** 1 where seas are liquid. */
    private double heatAt(double distance) {
        return star.type().warmth * 28_000 / distance;
    }

    private int count(Param<StarSystem, IntRange> range) {
        return recipe.get(range).draw(seed.child(range.name()).rng());
    }
}
