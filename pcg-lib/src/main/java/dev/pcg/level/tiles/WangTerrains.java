package dev.pcg.level.tiles;

import static dev.pcg.internal.Lists.toReadOnlyList;

import dev.pcg.data.BadInputException;
import dev.pcg.data.Names;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/** A Wang set with its colours of floor and wall settled. It tells what a tile of the set shows. */
public final class WangTerrains {
    /** A mixed set is shifted only if that spares it this share of missing tiles, as shifted tiles are harder to edit. */
    private static final double SHIFT_PENALTY = 0.1;

    final WangIndex index;
    final WangScheme scheme;
    final int floor;
    final int wall;

    private final WangChoice asked;
    private final long[] needed;
    private final long[] missing;
    private final boolean isGuess;
    private final boolean hasPillar;

    private WangTerrains(WangIndex index, WangScheme scheme, int floor, int wall, WangChoice asked, boolean hasPillar) {
        this.index = index;
        this.scheme = scheme;
        this.floor = floor;
        this.wall = wall;
        this.asked = asked;
        this.hasPillar = hasPillar;
        isGuess = terrainOf(index.set, asked, floor).isEmpty()
                && terrainOf(index.set, asked, wall).isEmpty();
        needed = IntStream.of(scheme.patterns())
                .mapToLong(points -> index.wangId(points, floor, wall))
                .distinct()
                .toArray();
        missing = LongStream.of(needed)
                .filter(wangId -> wangId != 0 && !index.has(wangId))
                .toArray();
    }

    /**
     * The set and colours that a choice names. What it leaves open is settled by the names and properties of the colours,
     * and then by which tiles there are. Empty if no set has two such colours.
     */
    public static Optional<WangTerrains> of(Tileset tileset, WangChoice choice) {
        if (choice.set().equals(WangChoice.NO_SET)) {
            return Optional.empty();
        }
        List<WangSet> sets = choice.set().isEmpty()
                ? tileset.wangSets()
                : List.of(Names.find("Wang set", choice.set(), tileset.wangSets(), WangSet::name));
        List<String> named =
                Stream.concat(choice.floor().stream(), choice.wall().stream()).collect(toReadOnlyList());
        List<String> known =
                sets.stream().flatMap(set -> namesOf(set).stream()).distinct().collect(toReadOnlyList());
        named.forEach(name -> Names.find("Wang colour", name, known, colour -> colour));
        if (choice.floor().stream().anyMatch(choice.wall()::contains)) {
            throw new BadInputException("one Wang colour cannot be both floor and wall");
        }
        return sets.stream()
                .filter(set -> namesOf(set).containsAll(named))
                .flatMap(set -> bestOf(tileset, set, choice).stream())
                .min(WangTerrains::compare);
    }

    /** The better comes first. */
    private static int compare(WangTerrains one, WangTerrains other) {
        if (one.isUsable() != other.isUsable()) {
            return one.isUsable() ? -1 : 1;
        }
        return one.isGuess != other.isGuess ? Boolean.compare(one.isGuess, other.isGuess) : one.compareCost(other);
    }

    private static Optional<WangTerrains> bestOf(Tileset tileset, WangSet set, WangChoice choice) {
        WangIndex index = new WangIndex(tileset, set);
        boolean hasPillar = !TileChoices.ofClass(tileset, "pillar").isEmpty();
        List<Integer> floors = candidates(set, choice, TileTerrain.FLOOR);
        List<Integer> walls = candidates(set, choice, TileTerrain.WALL);
        Set<List<Integer>> meeting = new LinkedHashSet<>();
        for (long wangId : index.wangIds()) {
            Set<Integer> colours = new TreeSet<>();
            for (int point = 0; point < WangSet.POINTS; point++) {
                if (WangSet.colourAt(index.usedPoints, point) != 0) {
                    colours.add(WangSet.colourAt(wangId, point));
                }
            }
            meeting.add(new ArrayList<>(colours));
        }
        List<WangTerrains> all = new ArrayList<>();
        for (int floor : floors) {
            for (int wall : walls) {
                for (WangScheme scheme : WangScheme.values()) {
                    boolean suits = index.usedPoints != (scheme.isShifted() ? WangSet.EDGES : WangSet.CORNERS);
                    if (suits && meeting.contains(List.of(Math.min(floor, wall), Math.max(floor, wall)))) {
                        all.add(new WangTerrains(index, scheme, floor, wall, choice, hasPillar));
                    }
                }
            }
        }
        return all.stream().min(WangTerrains::compareCost);
    }

    /** The colours that may be the main one of a terrain, the likeliest first. */
    private static List<Integer> candidates(WangSet set, WangChoice choice, TileTerrain terrain) {
        List<String> named = terrain == TileTerrain.FLOOR ? choice.floor() : choice.wall();
        if (!named.isEmpty()) {
            return List.of(namesOf(set).indexOf(named.get(0)));
        }
        List<Integer> all = IntStream.rangeClosed(1, set.colours().size() + 1)
                .mapToObj(colour -> colour % (set.colours().size() + 1))
                .collect(toReadOnlyList());
        List<Integer> told = all.stream()
                .filter(colour -> terrainOf(set, choice, colour).equals(Optional.of(terrain)))
                .sorted((one, other) -> Double.compare(probabilityOf(set, other), probabilityOf(set, one)))
                .collect(toReadOnlyList());
        return !told.isEmpty()
                ? told
                : all.stream()
                        .filter(colour -> terrainOf(set, choice, colour).isEmpty())
                        .collect(toReadOnlyList());
    }

    private static Optional<TileTerrain> terrainOf(WangSet set, WangChoice choice, int colour) {
        String name = nameOf(set, colour);
        if (choice.floor().contains(name) || choice.wall().contains(name)) {
            return Optional.of(choice.floor().contains(name) ? TileTerrain.FLOOR : TileTerrain.WALL);
        }
        // A choice that goes against one colour's name must leave the other free.
        if (colour == 0 || !choice.floor().isEmpty() || !choice.wall().isEmpty()) {
            return Optional.empty();
        }
        return TileTerrain.of(set.colours().get(colour - 1).properties())
                .or(() -> TileTerrain.named(name))
                .or(() -> set.colours().size() == 1 ? TileTerrain.named(set.name()) : Optional.empty());
    }

    /** By colour. One that Tiled left without a name goes by its number. */
    private static List<String> namesOf(WangSet set) {
        return IntStream.rangeClosed(0, set.colours().size())
                .mapToObj(colour -> nameOf(set, colour))
                .collect(toReadOnlyList());
    }

    private static String nameOf(WangSet set, int colour) {
        String name =
                colour == 0 ? WangChoice.UNSET : set.colours().get(colour - 1).name();
        return name.isEmpty() ? Integer.toString(colour) : name;
    }

    static double probabilityOf(WangSet set, int colour) {
        return colour == 0 ? 1 : set.colours().get(colour - 1).probability();
    }

    /** The choice that gives these, with nothing left open. */
    public WangChoice choice() {
        Function<TileTerrain, List<String>> names = terrain -> coloursOf(terrain).stream()
                .map(colour -> nameOf(index.set, colour))
                .collect(toReadOnlyList());
        return new WangChoice(index.set.name(), names.apply(TileTerrain.FLOOR), names.apply(TileTerrain.WALL));
    }

    /** Whether nothing said which colour is which, so that only the shapes of the tiles did. */
    public boolean isGuess() {
        return isGuess;
    }

    /**
     * The points of a tile that show floor, a bit each, clockwise from the top edge. Empty if the set lacks the tile.
     *
     * @param tile numbered as in {@link TileLayer}; where a set leaves one terrain unset, 0 shows that
     */
    public OptionalInt floorPointsOf(int tile) {
        Long labelled = index.set.wangIds().get((tile & Flips.NUMBER) - 1);
        boolean isUnset =
                (floor == 0 || wall == 0) && (tile == 0 || index.get(0).contains(tile & Flips.NUMBER));
        if (labelled == null && !isUnset) {
            return OptionalInt.empty();
        }
        long wangId = labelled == null ? 0 : WangSet.turned(labelled, Flips.orientationOf(tile));
        return OptionalInt.of(index.pointsOf(wangId, this::isFloor));
    }

    /** What the square under a tile is, in a layer that is not shifted. Empty if the set lacks the tile. */
    public Optional<TileTerrain> terrainOf(int tile) {
        OptionalInt points = floorPointsOf(tile);
        if (points.isEmpty()) {
            return Optional.empty();
        }
        boolean isFloor = scheme == WangScheme.FLOOR_BLOB
                ? points.getAsInt() != 0
                : points.getAsInt() == index.pointsOf(0, colour -> true);
        return Optional.of(isFloor ? TileTerrain.FLOOR : TileTerrain.WALL);
    }

    /** A terrain's main colour, and then those that lie on it in patches: the ones asked for, or else its rarer ones. */
    List<Integer> coloursOf(TileTerrain terrain) {
        int main = terrain == TileTerrain.FLOOR ? floor : wall;
        List<Integer> colours = new ArrayList<>(List.of(main));
        boolean isAsked = !asked.floor().isEmpty() || !asked.wall().isEmpty();
        for (int colour = 1; colour <= index.set.colours().size(); colour++) {
            if (colour != main
                    && terrainOf(index.set, asked, colour).equals(Optional.of(terrain))
                    && (isAsked || probabilityOf(index.set, colour) < probabilityOf(index.set, main))) {
                colours.add(colour);
            }
        }
        return colours;
    }

    long wangId(int floorPoints) {
        return index.wangId(floorPoints, floor, wall);
    }

    /** The ids that a level can need. */
    long[] needed() {
        return needed;
    }

    /** Those of them that no tile has. A place that is unset all over may stay empty. */
    long[] missing() {
        return missing;
    }

    boolean lacksPillar() {
        return scheme == WangScheme.WALL_BLOB && !hasPillar;
    }

    boolean isUsable() {
        return 2 * missing().length <= needed().length;
    }

    private boolean isFloor(int colour) {
        return colour == floor
                || (colour != wall
                        && terrainOf(index.set, asked, colour)
                                        .or(() -> terrainOf(index.set, WangChoice.AUTOMATIC, colour))
                                        .orElse(TileTerrain.WALL)
                                == TileTerrain.FLOOR);
    }

    private int compareCost(WangTerrains other) {
        return Double.compare(cost(), other.cost());
    }

    private double cost() {
        boolean isShiftedBlob = scheme.isShifted() && index.usedPoints != WangSet.CORNERS;
        return (missing().length + (lacksPillar() ? 0.5 : 0)) / needed().length + (isShiftedBlob ? SHIFT_PENALTY : 0);
    }
}
