package dev.pcg.level.tiles;

import static dev.pcg.internal.Lists.toReadOnlyList;

import dev.pcg.data.Names;
import dev.pcg.level.CustomProperties;
import dev.pcg.level.KeyColour;
import dev.pcg.level.Side;
import dev.pcg.level.grid.TileMap.Square;
import dev.pcg.level.plan.Orientation;
import java.util.ArrayList;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The library's own tileset, with its picture. Users draw their own pictures to this layout, so a tile never moves. */
public enum StandardTiles {
    WHOLE,
    /** One tile for each kind of square, door and spawn, and no Wang set. */
    FIRST_ROWS;

    /** Pixels along a tile. */
    public static final int SIZE = 16;

    public static final int COLUMNS = 8;

    /**
     * One tile.
     *
     * @param look which drawing of its class it is
     * @param floorPoints as {@link WangScheme} has them, or {@link #UNLABELLED} if it is not in the Wang set
     */
    record Slot(String type, String look, double probability, int floorPoints) {}

    static final int UNLABELLED = -1;
    /** The floor points of a wall that is open to the south, and of one that is also open to the north. */
    static final int SOUTH_FACE = 0b00111000;

    private static final int THIN_FACE = 0b10111011;
    private static final int SOUTH_EDGE = 1 << 4;
    private static final int FIRST_TILES = 32;
    private static final String NAME = "pcg";
    private static final int WALL = 1;
    private static final int FLOOR = 2;
    private static final List<String> SOLID = List.of("rock", "wall", "wall-face", "pillar");
    private static final List<Slot> SLOTS = slots();

    /** Whether a tileset, as it was read from a map, is one of these. */
    public static boolean includes(Tileset tileset) {
        return tileset.name().equals(NAME) && tileset.tile(0).type().equals("rock");
    }

    public int rows() {
        return (used().size() + COLUMNS - 1) / COLUMNS;
    }

    public Tileset tileset() {
        SortedMap<Integer, Tileset.Tile> tiles = new TreeMap<>();
        SortedMap<Integer, Long> wangIds = new TreeMap<>();
        for (Slot slot : used()) {
            boolean isSolid = SOLID.contains(slot.type) || slot.type.startsWith("well");
            long wangId = 0;
            for (int point = 0; point < WangSet.POINTS; point++) {
                wangId = WangSet.withColour(wangId, point, (slot.floorPoints >> point & 1) == 1 ? FLOOR : WALL);
            }
            if (slot.floorPoints != UNLABELLED) {
                wangIds.put(tiles.size(), wangId);
            }
            tiles.put(
                    tiles.size(),
                    new Tileset.Tile(slot.type, slot.probability, CustomProperties.NONE.with("solid", isSolid)));
        }
        List<WangSet.Colour> colours = Stream.of("wall", "floor")
                .map(name -> new WangSet.Colour(name, 1, CustomProperties.NONE))
                .collect(toReadOnlyList());
        return new Tileset(
                NAME,
                SIZE,
                SIZE,
                rows() * COLUMNS,
                tiles,
                this == WHOLE ? List.of(new WangSet("dungeon", colours, wangIds)) : List.of(),
                List.of(Orientation.UPRIGHT),
                false);
    }

    /** The picture as {@code 0xAARRGGBB}, row after row from the top; it is {@link #COLUMNS} tiles wide. */
    public int[] pixels() {
        return TileArt.paint(used(), rows());
    }

    private List<Slot> used() {
        return this == WHOLE ? SLOTS : SLOTS.subList(0, FIRST_TILES);
    }

    private static List<Slot> slots() {
        List<Slot> slots = new ArrayList<>();
        Consumer<String> plain =
                types -> Stream.of(types.split(" ", -1)).forEach(type -> slots.add(new Slot(type, "", 1, UNLABELLED)));
        slots.add(new Slot("rock", "", 1, 0));
        plain.accept("wall wall-face corridor");
        slots.add(new Slot("room", "", 1, WangScheme.ALL_FLOOR));
        plain.accept("stairs-up stairs-down stairs-both");
        plain.accept("player exit enemy chest health trap crystal door");
        Stream.of(KeyColour.values()).forEach(key -> plain.accept("lock-" + Names.of(key)));
        Stream.of(KeyColour.values()).forEach(key -> plain.accept("key-" + Names.of(key)));

        plain.accept("door-open door-secret door-shortcut");
        Side.COMPASS.forEach(side -> plain.accept("door-one-way-" + Names.of(side)));
        plain.accept("marker boss merchant altar torch pillar");
        slots.add(new Slot("corridor", "worn", 0.5, UNLABELLED));
        slots.add(new Slot("corridor", "mossy", 0.12, UNLABELLED));
        slots.add(new Slot("corridor", "cracked", 0.12, UNLABELLED));

        slots.add(new Slot("room", "worn", 0.6, WangScheme.ALL_FLOOR));
        slots.add(new Slot("room", "split", 0.25, WangScheme.ALL_FLOOR));
        slots.add(new Slot("room", "cracked", 0.12, WangScheme.ALL_FLOOR));
        slots.add(new Slot("room", "mossy", 0.08, WangScheme.ALL_FLOOR));
        for (int face : new int[] {SOUTH_FACE, THIN_FACE}) {
            slots.add(new Slot("wall-face", "mossy", 0.15, face));
            slots.add(new Slot("wall-face", "sconce", 0.15, face));
        }
        for (Square square : List.of(Square.STAIRS_UP, Square.STAIRS_DOWN)) {
            Side.COMPASS.forEach(up -> plain.accept(Autotiler.stairsClass(square, up)));
        }
        IntStream.range(0, Autotiler.WELL_TILES).mapToObj(Autotiler::wellClass).forEach(plain);
        IntStream.of(WangScheme.WALL_BLOB.patterns())
                .filter(points -> points != 0 && points != WangScheme.ALL_FLOOR)
                .sorted()
                .forEach(points ->
                        slots.add(new Slot((points & SOUTH_EDGE) != 0 ? "wall-face" : "wall", "", 1, points)));
        return List.copyOf(slots);
    }
}
