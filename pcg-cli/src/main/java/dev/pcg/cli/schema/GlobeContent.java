package dev.pcg.cli.schema;

import static dev.pcg.cli.schema.JsonType.COLOUR;
import static dev.pcg.cli.schema.JsonType.INTEGER;
import static dev.pcg.cli.schema.JsonType.NUMBER;
import static dev.pcg.cli.schema.JsonType.POINT;
import static dev.pcg.cli.schema.JsonType.TRUTH;
import static dev.pcg.cli.schema.JsonType.oneOf;
import static dev.pcg.cli.schema.ObjectType.OBJECT;

import dev.pcg.planet.Biome;
import dev.pcg.planet.Projection;
import dev.pcg.planet.geology.PlateBorder;
import dev.pcg.planet.geology.Water;

/** The content of planets and asteroids. Lengths are in metres. */
final class GlobeContent {
    private static final ObjectType BIOME = OBJECT.with("id", oneOf(Biome.values()), "Which it is")
            .with("colour", COLOUR, "In sRGB")
            .with("share", NUMBER, "How much of the surface it covers, from 0 to 1");

    private static final ObjectType RING = OBJECT.with("inner", NUMBER, "Its inner radius")
            .with("outer", NUMBER, "Its outer radius")
            .with("colour", COLOUR, "In sRGB");

    private static final ObjectType SHELL =
            OBJECT.with("radius", NUMBER, "From the planet's centre, in metres").with("colour", COLOUR, "In sRGB");

    private static final ObjectType PLATE = OBJECT.with("centre", POINT, "The unit direction of a place well within it")
            .with("spin", POINT, "The axis that it turns about, with a length of up to 1 for its speed")
            .with("continental", TRUTH, "Whether it rides high, and so is mostly land");

    private static final ObjectType BORDER = OBJECT.with(
                    "kind", oneOf(PlateBorder.Kind.values()), "How its plates move against each other")
            .with("upper", INTEGER, "The index of the plate that rides over the other where they converge")
            .with("lower", INTEGER, "The index of the other")
            .with("path", POINT.list(), "Unit directions along it");

    private static final ObjectType RIVER = OBJECT.with("mouth", oneOf(Water.values()), "What it ends in")
            .with("into", INTEGER, "The index of the lake or river that it ends in; -1 for the sea")
            .with("path", POINT.list(), "Its course on the surface")
            .with("widths", NUMBER.list(), "At each point, in metres")
            .with("flows", NUMBER.list(), "At each point, the share of all the rain on land that passes there");

    private static final ObjectType LAKE = OBJECT.with("position", POINT, "On its surface, over its deepest place")
            .with("level", NUMBER, "The height of its surface above the sea's, in metres")
            .with("depth", NUMBER, "In metres")
            .with("area", NUMBER, "Roughly, in square metres")
            .with("outlet", INTEGER, "The index of the river that drains it, or -1");

    private static final ObjectType GEOLOGY = OBJECT.with("plates", PLATE.list(), "Tectonic plates")
            .with("borders", BORDER.list(), "Where two plates meet")
            .with("rivers", RIVER.list(), "Every river")
            .with("lakes", LAKE.list(), "Every lake");

    static final ObjectType ASTEROID = OBJECT.with("radius", NUMBER, "What heights are counted from, in metres")
            .with("heightLimit", NUMBER, "No height lies further than this from 0; height maps span it both ways")
            .with("resolution", INTEGER, "Quads along one edge of the cube")
            .with("projection", oneOf(Projection.values()), "How the cube is laid on the sphere")
            .with("mapSize", INTEGER, "The size of its maps, in pixels")
            .with("biomes", BIOME.list(), "Those that were found on it")
            .with("heights", NUMBER.list(), "Four by four samples of each face");

    static final ObjectType PLANET = ASTEROID.with("rings", RING.list(), "Its rings, if any")
            .maybe(
                    "clouds",
                    SHELL.with("cover", NUMBER, "How much of the sky they cover, from 0 to 1"),
                    "Its layer of clouds")
            .maybe("atmosphere", SHELL.with("density", NUMBER, "How thick it is"), "Its haze")
            .maybe("geology", GEOLOGY, "If it has plates or rivers");

    private GlobeContent() {}
}
