package dev.pcg.level.tiles;

import dev.pcg.Seed;
import dev.pcg.data.BadInputException;
import dev.pcg.data.Names;
import dev.pcg.level.Door;
import dev.pcg.level.Key;
import dev.pcg.level.LinkKind;
import dev.pcg.level.Side;
import dev.pcg.level.Spawn;
import dev.pcg.level.grid.TileLevel;
import dev.pcg.level.grid.TileMap;
import dev.pcg.level.grid.TileMap.Square;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;

/**
 * Picks the tiles of a tileset for a level. The same level always gets the same tiles, and any thread may ask.
 *
 * <pre>{@code
 * TileLayer ground = Autotiler.standard().tile(level, 0);
 * }</pre>
 */
public final class Autotiler {
    /** Each of a well's four sides may have a railing. */
    static final int WELL_TILES = 16;

    private static final int MOST_LISTED = 4;

    private final Tileset tileset;
    private final @Nullable WangTerrains terrains;
    /** By the squares that are open around a tile, as {@link WangScheme} numbers them. */
    private final TileChoices[] choices = new TileChoices[WangScheme.SURROUNDINGS];
    /** By square, the tiles that stand in for plain floor. */
    private final Map<Square, TileChoices> floors = new EnumMap<>(Square.class);

    /** By class, the tiles for stairs that climb one way. */
    private final Map<String, TileChoices> flights = new LinkedHashMap<>();
    /** By the sides that have a railing, as {@link #wellClass} takes them. */
    private final List<TileChoices> wells = new ArrayList<>();

    private final Map<String, Integer> sprites = new LinkedHashMap<>();

    private Autotiler(Tileset tileset, @Nullable WangTerrains terrains) {
        this.tileset = tileset;
        this.terrains = terrains;
        tileset.tiles().forEach((id, tile) -> sprites.putIfAbsent(tile.type().toLowerCase(Locale.ROOT), id + 1));
        if (terrains == null) {
            choosePlainTiles();
        } else {
            chooseWangTiles(terrains);
        }
        for (Square square : List.of(Square.CORRIDOR, Square.STAIRS_UP, Square.STAIRS_DOWN, Square.STAIRS_BOTH)) {
            floors.put(square, TileChoices.ofClass(tileset, Names.of(square)));
        }
        // A door is an object, so that a game can open it, and stands on a corridor's floor.
        floors.put(Square.DOOR, TileChoices.ofClass(tileset, "corridor"));
        for (Square square : List.of(Square.STAIRS_UP, Square.STAIRS_DOWN)) {
            for (Side up : Side.COMPASS) {
                flights.put(stairsClass(square, up), TileChoices.ofClass(tileset, stairsClass(square, up)));
            }
        }
        for (int rails = 0; rails < WELL_TILES; rails++) {
            wells.add(TileChoices.ofClass(tileset, wellClass(rails), wellClass(0)));
        }
    }

    /** For the library's own art, which {@link StandardTiles} has. */
    public static Autotiler standard() {
        return of(StandardTiles.WHOLE.tileset(), WangChoice.AUTOMATIC);
    }

    /** For any tileset. One that cannot draw a level is bad input, and the message says what it lacks. */
    public static Autotiler of(Tileset tileset, WangChoice choice) {
        WangTerrains terrains = WangTerrains.of(tileset, choice).orElse(null);
        if (terrains != null && !terrains.isUsable()) {
            throw new BadInputException(describeMissing(terrains) + ", which is too many; choose another set or other"
                    + " colours, or allow flips and rotations in the tileset's properties");
        }
        if (terrains == null
                && !choice.equals(WangChoice.AUTOMATIC)
                && !choice.set().equals(WangChoice.NO_SET)) {
            throw new BadInputException("no tile of that Wang set has both the floor's colour and the wall's");
        }
        return new Autotiler(tileset, terrains);
    }

    public Tileset tileset() {
        return tileset;
    }

    /** The set and colours in use. */
    public WangChoice choice() {
        return terrains == null ? WangChoice.AUTOMATIC.withSet(WangChoice.NO_SET) : terrains.choice();
    }

    /** What a user should be told: which tiles are missing, so that some edges will not meet. */
    public List<String> notices() {
        List<String> notices = new ArrayList<>();
        if (terrains != null && terrains.missing().length > 0) {
            notices.add(describeMissing(terrains) + "; the nearest stand in, so some edges will not meet");
        }
        if (terrains != null && terrains.lacksPillar()) {
            notices.add("no tile has the class pillar, so a wall that stands alone gets the tile for solid wall");
        }
        return notices;
    }

    /** Whether nothing said which colour is floor and which is wall, so that only the shapes of the tiles did. */
    public boolean isGuess() {
        return terrains != null && terrains.isGuess();
    }

    /** Whether the Wang set in use has a tile, by its id. */
    public boolean drawsWith(int id) {
        return terrains != null
                && terrains.floorPointsOf(id + 1).isPresent()
                && tileset.tile(id).probability() > 0;
    }

    /** The walls and floors of one floor of a level. */
    public TileLayer tile(TileLevel level, int floor) {
        return tile(level.tileMap(floor), level.recipe().seed().child("tiles").child(floor));
    }

    /** The seed picks among tiles that fit equally. */
    public TileLayer tile(TileMap map, Seed seed) {
        return new TileLayer(this, terrains, map, seed);
    }

    /**
     * The tile for a door, numbered as in a layer; 0 if there is none. It is the first of these classes that the tileset
     * has: {@code lock-KEY}, {@code lock-COLOUR}, {@code door-one-way-FRONT}, {@code door-KIND} and {@code door}.
     */
    public int spriteOf(Door door) {
        String kind = "door-" + Names.of(door.kind());
        return sprite(
                door.namedKey(),
                "lock-",
                kind + "-" + Names.of(frontOf(door)),
                kind,
                door.kind() == LinkKind.OPEN ? kind : "door");
    }

    /** The same for a spawn, from {@code key-KEY}, {@code key-COLOUR}, its kind and {@code marker}. */
    public int spriteOf(Spawn spawn) {
        return sprite(spawn.namedKey(), "key-", spawn.name(), "marker");
    }

    /** The side that a door faces. */
    public static Side frontOf(Door door) {
        Vector3fc facing = door.facing();
        int axis = facing.x() != 0 ? 0 : facing.y() != 0 ? 1 : 2;
        return Side.of(axis, facing.get(axis) > 0);
    }

    TileChoices choicesFor(int open) {
        return choices[open];
    }

    /** Whether wells have tiles of their own. If not, they are drawn as walls. */
    public boolean drawsWells() {
        return !wells.get(0).isEmpty() && (terrains == null || !terrains.scheme.isShifted());
    }

    /** Empty where a square that is no wall has no tiles of its own. */
    Optional<TileChoices> floorAt(TileMap map, int x, int y) {
        if (map.isWell(x, y)) {
            int rails = 0;
            for (Side side : Side.COMPASS) {
                rails |= map.isWell(x + side.along(0), y + side.along(2)) ? 0 : 1 << side.ordinal();
            }
            return Optional.of(wells.get(rails));
        }
        Square square = map.at(x, y);
        return map.climbAt(x, y)
                .map(up -> flights.get(stairsClass(square, up)))
                .filter(own -> !own.isEmpty())
                .or(() -> Optional.ofNullable(floors.get(square)).filter(own -> !own.isEmpty()));
    }

    static String stairsClass(Square square, Side up) {
        return Names.of(square) + "-" + Names.of(up);
    }

    /** Such as {@code well-north-west}, for a bit at the ordinal of each side that has a railing. */
    static String wellClass(int rails) {
        return Side.COMPASS.stream()
                .filter(side -> (rails >> side.ordinal() & 1) == 1)
                .map(side -> "-" + Names.of(side))
                .collect(Collectors.joining("", "well", ""));
    }

    private int sprite(@Nullable Key key, String keyPrefix, String... types) {
        int tile = key == null ? 0 : firstOf(keyPrefix + key.name(), keyPrefix + Names.of(key.colour()));
        return tile != 0 ? tile : firstOf(types);
    }

    private int firstOf(String... types) {
        int tile = 0;
        for (int i = 0; i < types.length && tile == 0; i++) {
            tile = sprites.getOrDefault(types[i].toLowerCase(Locale.ROOT), 0);
        }
        return tile;
    }

    private void choosePlainTiles() {
        TileChoices floor = TileChoices.ofClass(tileset, "floor", "room");
        TileChoices wall = TileChoices.ofClass(tileset, "wall");
        if (floor.isEmpty() || wall.isEmpty()) {
            throw new BadInputException(
                    "the tileset has no Wang set in which two terrains meet. Add one in Tiled 1.5 or"
                            + " later, under Terrain Sets, or give some tiles the classes wall and floor");
        }
        TileChoices face = TileChoices.ofClass(tileset, "wall-face").or(wall);
        TileChoices rock = TileChoices.ofClass(tileset, "rock").or(wall);
        for (int open = 0; open < choices.length; open++) {
            boolean isWall = (open & WangScheme.MIDDLE) == 0;
            choices[open] = !isWall ? floor : (open & WangScheme.SOUTH) != 0 ? face : open == 0 ? rock : wall;
        }
    }

    private void chooseWangTiles(WangTerrains terrains) {
        Map<Long, TileChoices> found = new TreeMap<>();
        @Nullable TileChoices[] byPoints = new TileChoices[WangScheme.ALL_FLOOR + 1];
        TileChoices pillar = TileChoices.ofClass(tileset, "pillar");
        for (int open = 0; open < choices.length; open++) {
            boolean isPillar = terrains.scheme.isPillar(open);
            int points = isPillar ? 0 : terrains.scheme.floorPoints(open);
            TileChoices fitting = byPoints[points];
            if (fitting == null) {
                fitting = found.computeIfAbsent(terrains.wangId(points), unused -> nearest(terrains, points));
                byPoints[points] = fitting;
            }
            choices[open] = isPillar ? pillar.or(fitting) : fitting;
        }
    }

    /** The tiles with the fewest wrong points, among those that still show their own square's terrain. */
    private TileChoices nearest(WangTerrains terrains, int points) {
        WangIndex index = terrains.index;
        long wanted = terrains.wangId(points);
        if (index.has(wanted)) {
            return index.get(wanted);
        }
        if (wanted == 0) {
            return TileChoices.ofClass(tileset, terrains.floor == 0 ? "floor" : "wall");
        }
        long background = terrains.wangId(terrains.scheme == WangScheme.WALL_BLOB ? WangScheme.ALL_FLOOR : 0);
        return index.get(IntStream.rangeClosed(0, WangScheme.ALL_FLOOR)
                .boxed()
                .filter(other -> index.has(terrains.wangId(other)))
                .min(Comparator.comparing(
                                (Integer other) -> !terrains.scheme.isShifted() && terrains.wangId(other) == background)
                        .thenComparingInt(other -> wrongness(other ^ points)))
                .map(terrains::wangId)
                .orElseThrow());
    }

    /** A wrong edge shows more than a wrong corner. */
    private static int wrongness(int wrongPoints) {
        return Integer.bitCount(wrongPoints) + Integer.bitCount(wrongPoints & 0b01010101);
    }

    private static String describeMissing(WangTerrains terrains) {
        long[] missing = terrains.missing();
        String listed = LongStream.of(missing)
                .limit(MOST_LISTED)
                .mapToObj(WangSet::format)
                .collect(Collectors.joining("; "));
        return "the Wang set " + Names.quote(terrains.index.set.name()) + " lacks " + missing.length + " of the "
                + terrains.needed().length + " tiles that a level can need (wangid " + listed
                + (missing.length > MOST_LISTED ? "; ...)" : ")");
    }
}
