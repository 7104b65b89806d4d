package dev.pcg.cli.schema;

import static dev.pcg.cli.schema.JsonType.HASH;
import static dev.pcg.cli.schema.JsonType.INTEGER;
import static dev.pcg.cli.schema.JsonType.NUMBER;
import static dev.pcg.cli.schema.JsonType.OWN_FIELDS;
import static dev.pcg.cli.schema.JsonType.POINT;
import static dev.pcg.cli.schema.JsonType.TEXT;
import static dev.pcg.cli.schema.JsonType.TRUTH;
import static dev.pcg.cli.schema.JsonType.oneOf;
import static dev.pcg.cli.schema.ObjectType.OBJECT;

import dev.pcg.level.KeyColour;
import dev.pcg.level.LinkKind;
import dev.pcg.level.RoomKind;
import dev.pcg.level.Side;
import dev.pcg.level.cave.chamber.ChamberKind;
import dev.pcg.level.cave.chamber.Landmark;
import dev.pcg.level.grid.TileKind;
import java.util.List;

/** The content of each kind of level. */
final class LevelContent {
    private static final ObjectType ROOM = OBJECT.with("id", INTEGER, "Its place in the list of rooms")
            .with("role", TEXT, "What it is for: entrance, exit and so on, or a designer's own word")
            .with("kind", oneOf(RoomKind.values()), "Its form")
            .withBounds("the room")
            .with("depth", INTEGER, "The fewest connections between it and the entrance")
            .with("zone", INTEGER, "How many keys it takes to get here")
            .with("obstacles", OBJECT.withBounds("it").list(), "Its pillars, ledges and raised floors")
            .maybe("name", TEXT, "Its id in the plan")
            .maybe("safe", TRUTH, "Whether it is kept free of enemies and traps, as the entrance always is")
            .maybe("properties", OWN_FIELDS, "The designer's own values");

    private static final ObjectType PASSABLE = OBJECT.with("key", TEXT.orNull(), "The key that it needs")
            .maybe("colour", oneOf(KeyColour.values()), "The colour of a key that is not named after it")
            .maybe("kind", oneOf(LinkKind.values()), "Left out for a plain door")
            .maybe("properties", OWN_FIELDS, "The designer's own values");

    private static final ObjectType CONNECTION = PASSABLE.with("from", INTEGER, "The id of one room")
            .with("to", INTEGER, "The id of the other")
            .with("path", POINT.list(), "Its centre line, corner to corner");

    private static final ObjectType DOOR = PASSABLE.withBounds("the slab that fills its opening")
            .with("facing", POINT, "A unit vector out of its front; a lock faces the side where its key is");

    private static final ObjectType SPAWN = OBJECT.with(
                    "kind", TEXT, "player, exit, key, enemy and so on, or a designer's own word")
            .with("position", POINT, "Where it is")
            .with("facing", POINT, "A unit vector; on a wall, the wall's normal")
            .with("radius", NUMBER, "How far round it is kept free, in metres")
            .with("room", INTEGER.orNull(), "The id of its room; null in a passage")
            .maybe("key", TEXT, "On a key, which one it is")
            .maybe("colour", oneOf(KeyColour.values()), "The colour of a key that is not named after it")
            .maybe("properties", OWN_FIELDS, "The designer's own values");

    private static final ObjectType WALKER = OBJECT.with("radius", NUMBER, "In metres")
            .with("height", NUMBER, "In metres")
            .with("step", NUMBER, "The highest ledge that it climbs, in metres")
            .with("slope", NUMBER, "The steepest floor that it walks, in degrees");

    private static final ObjectType TILE_KIND = OBJECT.with(
                    "kind", oneOf(TileKind.values()), "Its shape, by its openings")
            .with("rotation", INTEGER, "How far it is turned, in degrees");

    private static final ObjectType TILE = TILE_KIND
            .with("cell", INTEGER, "An index into cells")
            .with("position", POINT, "The middle of the cell's floor")
            .with("prefab", TEXT, "The tile set's name for it")
            .with(
                    "prefabRotation",
                    INTEGER,
                    "How far to turn the prefab, in degrees; 0 if it was built in this orientation");

    private static final ObjectType DUNGEON_ROOM = ROOM.with("floor", INTEGER, "Its floor, from 0")
            .with("anchor", INTEGER.list(2), "One of its floor tiles, as x and z")
            .with("template", TEXT.orNull(), "The id of the template that it was made from");

    private static final ObjectType FLIGHT = OBJECT.withBounds(
                    "it, from the floor at its foot to the floor at its head")
            .with("up", oneOf(Side.values()), "The way that it climbs")
            .with("steps", INTEGER, "How many risers it has; 0 for a ramp");

    private static final ObjectType WELL = OBJECT.withBounds("its railing")
            .with("gallery", INTEGER, "The id of the room round it")
            .with("below", INTEGER, "The id of the room under it");

    private static final ObjectType TERRACE = OBJECT.with("room", INTEGER, "The id of its room")
            .with("tiles", INTEGER.list(4), "Its x, z, width and depth, in tiles")
            .with("ground", NUMBER, "The y of its floor");

    private static final ObjectType NAV_MESH = OBJECT.with("vertices", NUMBER.list(), "x, y and z of each vertex")
            .with("sizes", INTEGER.list(), "For each polygon, its number of corners")
            .with(
                    "corners",
                    INTEGER.list(),
                    "That many indexes of vertices for each polygon, counter-clockwise from above")
            .with(
                    "neighbours",
                    INTEGER.list(),
                    "For each corner, the polygon across the edge to the next corner, or -1")
            .with("rooms", INTEGER.list(), "For each polygon, the id of its room, or -1")
            .with("doors", INTEGER.list(), "For each polygon, an index into doors, or -1");

    private static final ObjectType LANDMARK =
            OBJECT.with("kind", oneOf(Landmark.values()), "What it is").with("position", POINT, "Where it stands");

    private static final ObjectType CHAMBER = ROOM.with("chamber", oneOf(ChamberKind.values()), "Its shape")
            .with("floorLevel", NUMBER, "The y of its floor")
            .maybe("poolLevel", NUMBER, "The y of its pool's surface")
            .with("landmark", LANDMARK, "What marks it out from the others");

    static final ObjectType TUNNELS = level(ROOM, "tunnels", DOOR);

    static final ObjectType GRID = level(
                    ROOM, "connections", DOOR.with("cells", INTEGER.list(2), "The two cells that it parts"))
            .with("width", INTEGER, "Cells along x")
            .with("height", INTEGER, "Cells along z")
            .with("layers", INTEGER, "Cells along y")
            .with("layerHeight", NUMBER, "From one layer to the next, in metres")
            .with(
                    "cells",
                    INTEGER.list(),
                    "A mask for each cell, x fastest, then z, then layer: 1 north (-z), 2 east, 4 south, 8 west, 16 up, 32 down")
            .with("tileKinds", TILE_KIND.list(16), "The tile for each value of a cell's four lowest bits")
            .maybe("tiles", TILE.list(), "With a tile set, the prefab of each open cell");

    static final ObjectType DUNGEON = level(DUNGEON_ROOM, "connections", DOOR)
            .with("floorHeight", NUMBER, "From one floor to the next, in metres")
            .with(
                    "map",
                    TEXT.list().list(),
                    "For each floor, its rows from north to south: # wall, . floor, + door, < and > stairs, a space for rock")
            .with("flights", FLIGHT.list(), "Stairs and ramps")
            .with("wells", WELL.list(), "Openings through which a room looks down on another")
            .with("terraces", TERRACE.list(), "Raised and sunken floors; a later one lies within an earlier")
            .with("navMesh", NAV_MESH, "Where a walker can go, as convex polygons");

    static final ObjectType CAVE = level(CHAMBER, "connections", DOOR);

    private LevelContent() {}

    private static ObjectType level(ObjectType room, String connections, ObjectType door) {
        return OBJECT.with(
                        "clearance",
                        NUMBER,
                        "The radius of the largest ship that the level is sure to admit, in metres")
                .with("cellSize", NUMBER, "The width of a cell or a tile, in metres")
                .maybe("walker", WALKER, "If the level can be walked, the body that it is made for")
                .with("rooms", room.list(), "In the order of their ids")
                .with(connections, CONNECTION.list(), "What leads from room to room")
                .with("doors", door.list(), "Every door, locked or not")
                .with("spawns", SPAWN.list(), "Where the game is to put things")
                .with(
                        "route",
                        POINT.list(),
                        "A way from the player's spawn, through the keys that it needs, to the exit")
                .maybe(
                        "replaced",
                        oneOf(List.of("surface", "spawns")).list(),
                        "What was changed since it was generated")
                .maybe("surface", HASH, "The hash of a surface that a program put in place of the generator's");
    }
}
