package dev.pcg.level.dungeon.edit;

import static dev.pcg.internal.Lists.toReadOnlyList;

import dev.pcg.Seed;
import dev.pcg.data.BadInputException;
import dev.pcg.data.Names;
import dev.pcg.level.dungeon.DungeonLevel;
import dev.pcg.level.layout.Layout;
import dev.pcg.param.Values;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.UnaryOperator;

/**
 * The shape and place of each room and corridor of a dungeon. A recipe that holds one leaves them there, as far as its
 * plan allows. Under another seed or other {@code params}, only the rooms that the recipe locks stay.
 *
 * @param seed that of the level from which it was taken
 * @param planSeed the seed that made the choices of that level's plan
 * @param params that level's values of the parameters that shape rooms and corridors
 */
public record Arrangement(
        Seed seed,
        Seed planSeed,
        Values<DungeonLevel> params,
        List<ArrangedRoom> rooms,
        List<ArrangedCorridor> corridors) {
    /** No arrangement: every room is placed afresh. */
    public static final Arrangement NONE = new Arrangement(Seed.of(0), Seed.of(0), Values.none(), List.of(), List.of());

    public Arrangement {
        rooms = List.copyOf(rooms);
        corridors = List.copyOf(corridors);
        Set<String> ids = new LinkedHashSet<>();
        List<TileBox> boxes = new ArrayList<>();
        for (ArrangedRoom room : rooms) {
            if (!ids.add(room.id())) {
                throw new BadInputException("the room " + Names.quote(room.id()) + " is listed twice");
            }
            boxes.add(room.box());
        }
        for (ArrangedCorridor corridor : corridors) {
            for (String end : List.of(corridor.from(), corridor.to())) {
                if (!ids.contains(end)) {
                    throw new BadInputException("a corridor leads to an " + Names.unknown("room", end, ids));
                }
            }
            boxes.addAll(corridor.tiles());
            boxes.addAll(corridor.stairs());
        }
        requireOneMap(boxes);
    }

    /** Whether it is {@link #NONE}. */
    public boolean isEmpty() {
        return rooms.isEmpty();
    }

    /** The room of an id; an unknown one is bad input. */
    public ArrangedRoom room(String id) {
        return Names.find("room", id, rooms, ArrangedRoom::id);
    }

    /** The same arrangement, for a plan whose rooms have other ids. */
    public Arrangement renamed(UnaryOperator<String> newId) {
        return new Arrangement(
                seed,
                planSeed,
                params,
                rooms.stream().map(room -> room.withId(newId.apply(room.id()))).collect(toReadOnlyList()),
                corridors.stream()
                        .map(way -> way.between(newId.apply(way.from()), newId.apply(way.to())))
                        .collect(toReadOnlyList()));
    }

    @Override
    public String toString() {
        return isEmpty() ? "none" : "(" + rooms.size() + " rooms in place)";
    }

    private static void requireOneMap(List<TileBox> boxes) {
        long width = 0;
        long height = 0;
        long floors = 0;
        for (TileBox box : boxes) {
            width = Math.max(width, box.x() + box.width());
            height = Math.max(height, box.y() + box.height());
            floors = Math.max(floors, box.floor() + 1);
        }
        if (width * height * floors > Layout.MOST_TILES) {
            throw new BadInputException("the rooms lie too far apart for a map of " + Layout.MOST_TILES + " tiles");
        }
    }
}
