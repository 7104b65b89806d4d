package dev.pcg.level.tiles;

import java.util.List;

/**
 * Which Wang set of a tileset draws a level, and in which colours. What is left empty is worked out from the tileset.
 *
 * @param set its name, or {@link #NO_SET} to draw with the tiles of the classes {@code wall} and {@code floor}
 * @param floor names of colours, or {@link #UNSET}. The first is the main one, and the others lie on it in patches
 */
public record WangChoice(String set, List<String> floor, List<String> wall) {
    public static final String NO_SET = "none";
    /** Stands for the parts of tiles that have no colour. */
    public static final String UNSET = "unset";

    public static final WangChoice AUTOMATIC = new WangChoice("", List.of(), List.of());

    public WangChoice {
        floor = List.copyOf(floor);
        wall = List.copyOf(wall);
    }

    public WangChoice withSet(String name) {
        return new WangChoice(name, floor, wall);
    }

    public WangChoice withFloor(String... colours) {
        return new WangChoice(set, List.of(colours), wall);
    }

    public WangChoice withWall(String... colours) {
        return new WangChoice(set, floor, List.of(colours));
    }
}
