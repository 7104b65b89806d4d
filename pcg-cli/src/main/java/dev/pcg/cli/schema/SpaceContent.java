package dev.pcg.cli.schema;

import static dev.pcg.cli.schema.JsonType.COLOUR;
import static dev.pcg.cli.schema.JsonType.INTEGER;
import static dev.pcg.cli.schema.JsonType.NUMBER;
import static dev.pcg.cli.schema.JsonType.POINT;
import static dev.pcg.cli.schema.JsonType.TEXT;
import static dev.pcg.cli.schema.JsonType.anyOf;
import static dev.pcg.cli.schema.JsonType.oneOf;
import static dev.pcg.cli.schema.ObjectType.OBJECT;

import dev.pcg.crystal.Crystals;
import dev.pcg.planet.Asteroids;
import dev.pcg.planet.Composition;
import dev.pcg.planet.Planets;
import dev.pcg.ship.Ships;
import dev.pcg.space.GalaxyShape;
import dev.pcg.space.Satellite;
import dev.pcg.space.StarClass;
import java.util.stream.Stream;

/** The content of galaxies and star systems. */
final class SpaceContent {
    private static final ObjectType STAR = OBJECT.with("name", TEXT, "No other star of its galaxy has it")
            .with("class", oneOf(StarClass.values()), "What kind of star it is")
            .with("radius", NUMBER, "In metres")
            .with("colour", COLOUR, "In sRGB")
            .with("reach", NUMBER, "Nothing in its system is ever further from it, in metres");

    private static final ObjectType PLACED_STAR = STAR.with(
                    "index", INTEGER, "What the system generator's index parameter calls it")
            .with("position", POINT, "From the middle of the chunk");

    private static final ObjectType MOVING = OBJECT.with("position", POINT, "At time 0, from what it orbits")
            .with("velocity", POINT, "At time 0, in metres a second");

    private static final ObjectType ORBIT = MOVING.with(
                    "gravity", NUMBER, "The gravitational constant times the mass of what it orbits")
            .with("period", NUMBER, "In seconds")
            .with("periapsis", NUMBER, "Its least distance from the centre, in metres")
            .with("eccentricity", NUMBER, "0 for a circle, and 1 for a parabola")
            .with("inclination", NUMBER, "In radians; past a right angle the orbit is retrograde")
            .with("node", NUMBER, "In radians, from +x to where the orbit rises through the plane")
            .with("argument", NUMBER, "In radians, from the node to the periapsis")
            .with("anomaly", NUMBER, "In radians, from the periapsis to the body at time 0");

    private static final ObjectType SATELLITE = OBJECT.with("name", TEXT, "Its name")
            .with("kind", oneOf(Satellite.Kind.values()), "What it is")
            .with("parent", INTEGER, "The index of its planet among the satellites; -1 for the star")
            .with("radius", NUMBER, "In metres")
            .with("orbit", ORBIT, "Round its parent")
            .with("pole", POINT, "The unit axis that it turns about")
            .with("day", NUMBER, "The time of one turn, in seconds")
            .with("colour", COLOUR, "How it looks from afar, in sRGB")
            .with("air", COLOUR.orNull(), "The colour of its atmosphere")
            .with(
                    "recipe",
                    anyOf(Stream.of(new Planets(), new Asteroids(), new Ships(), new Crystals())
                            .map(ExportSchema::recipeOf)
                            .toList()),
                    "The recipe of its model");

    private static final ObjectType ROCK =
            MOVING.with("seed", TEXT, "For its shape").with("radius", NUMBER, "In metres");

    private static final ObjectType BELT = OBJECT.with("name", TEXT, "Its name")
            .with("inner", NUMBER, "Its inner radius, in metres")
            .with("outer", NUMBER, "Its outer radius, in metres")
            .with("composition", oneOf(Composition.values()), "What its asteroids are made of")
            .with("colour", COLOUR, "In sRGB")
            .with("asteroids", ROCK.list(), "Every asteroid in it");

    static final ObjectType GALAXY = OBJECT.with("name", TEXT, "Its name")
            .with("chunk", TEXT, "Which cube of the universe it lies in, as the chunk parameter spells it")
            .with("shape", oneOf(GalaxyShape.values()), "Its form")
            .with("radius", NUMBER, "In metres")
            .with("coreRadius", NUMBER, "Of its core, in metres")
            .with("centre", POINT, "From the middle of the chunk")
            .with("pole", POINT, "The unit axis of its disc")
            .with("systems", PLACED_STAR.list(), "Its stars");

    static final ObjectType SYSTEM = OBJECT.with(
                    "star", STAR.with("gravity", NUMBER, "The gravitational constant times its mass"), "At the origin")
            .with("satellites", SATELLITE.list(), "Planets, moons and the rest")
            .with("belts", BELT.list(), "Belts of asteroids");

    private SpaceContent() {}
}
