package dev.pcg.level.dungeon.place;

import dev.pcg.level.dungeon.stamp.DoorPlace;
import dev.pcg.level.dungeon.stamp.Stamps;
import java.util.ArrayList;
import java.util.List;

/**
 * The start of a corridor that goes straight on, up or down some floors.
 *
 * @param outlet the landing after the last flight, which the rest of the corridor leaves as it would a door
 */
record Climb(DoorPlace door, int from, List<Stretch> stretches, DoorPlace outlet, int to) {
    /** {@code lead} is how many tiles it goes before its first flight, besides the landing. */
    static Climb of(DoorPlace door, int from, int to, int lead, int width, int flight) {
        List<Stretch> stretches = new ArrayList<>();
        DoorPlace at = door;
        int landing = Storeys.LANDING + lead;
        for (int floor = from; floor != to; floor += Integer.signum(to - from)) {
            stretches.add(new Stretch(at.straightOut(width, landing), floor));
            at = at.ahead(landing, width);
            stretches.add(new Stretch(at.straightOut(width, flight), to > from ? floor : floor - 1, true));
            at = at.ahead(flight, width);
            landing = Storeys.LANDING;
        }
        return new Climb(door, from, stretches, at.ahead(Storeys.LANDING, width), to);
    }

    /** The outlet as a room with that one door, to search from. */
    Piece asRoom() {
        return new Piece(Stamps.outlet(outlet.width(), outlet.side()), outlet.x(), outlet.y(), to);
    }

    /** The whole corridor, given the part from the outlet on. */
    Corridor then(Corridor rest) {
        List<Stretch> all = new ArrayList<>(stretches);
        all.add(new Stretch(outlet.tiles(), to));
        all.addAll(rest.tiles());
        return new Corridor(door, from, rest.end(), rest.endFloor(), all);
    }
}
