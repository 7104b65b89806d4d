package dev.pcg.cli.schema;

import static dev.pcg.cli.schema.JsonType.COLOUR;
import static dev.pcg.cli.schema.JsonType.INTEGER;
import static dev.pcg.cli.schema.JsonType.NUMBER;
import static dev.pcg.cli.schema.JsonType.POINT;
import static dev.pcg.cli.schema.JsonType.TEXT;
import static dev.pcg.cli.schema.JsonType.oneOf;
import static dev.pcg.cli.schema.ObjectType.OBJECT;

import dev.pcg.ship.Hardpoint;
import dev.pcg.ship.ShipClass;

/** The content of ships and crystals. */
final class ModelContent {
    private static final ObjectType PIECE = OBJECT.with("name", TEXT, "Its name in the mesh")
            .with("triangles", INTEGER, "How many it has")
            .withBounds("it");

    private static final ObjectType MATERIAL = OBJECT.with("name", TEXT, "Its name in the mesh")
            .with("colour", COLOUR, "Its base colour, in sRGB")
            .with("emission", COLOUR, "The light that it gives, in sRGB");

    private static final ObjectType MODEL = OBJECT.withBounds("the model")
            .with("pieces", PIECE.list(), "The parts of its mesh")
            .with("materials", MATERIAL.list(), "Those of its mesh");

    private static final ObjectType HARDPOINT = OBJECT.with(
                    "kind", oneOf(Hardpoint.Kind.values()), "What is mounted there")
            .with("position", POINT, "Where it is")
            .with("direction", POINT, "A unit vector: where a weapon fires, or where an engine's exhaust goes")
            .with("radius", NUMBER, "Of the muzzle or nozzle, in metres");

    private static final ObjectType HULL = OBJECT.with("points", POINT.list(), "Its corners")
            .with("triangles", INTEGER.list(), "Three indexes of points for each triangle");

    private static final ObjectType SHARD =
            OBJECT.with("position", POINT, "Where it starts").with("direction", POINT, "The way that it flies");

    static final ObjectType SHIP = MODEL.with("class", oneOf(ShipClass.values()), "What kind of ship it is")
            .with("hardpoints", HARDPOINT.list(), "Where weapons and engines go")
            .with("collision", HULL, "A convex hull round it");

    static final ObjectType CRYSTAL = MODEL.with("colour", COLOUR, "In sRGB")
            .with("sides", INTEGER, "Of its first prism")
            .with("shards", SHARD.list(), "What it breaks into");

    private ModelContent() {}
}
