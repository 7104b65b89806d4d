package dev.pcg.level.tiles;

import static dev.pcg.internal.Lists.toReadOnlyList;

import dev.pcg.level.CustomProperties;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** What a colour, a tile or a layer stands for. */
public enum TileTerrain {
    FLOOR("floor|ground|path|room|corridor|walkable|stair"),
    WALL("wall|rock|solid|pillar|ceiling|void|collision|obstacle");

    private static final Pattern WORD_BREAK = Pattern.compile("[^\\p{L}]+|(?<=\\p{Ll})(?=\\p{Lu})");

    private final Pattern words;

    TileTerrain(String words) {
        this.words = Pattern.compile("(?i)(" + words + ")s?");
    }

    /** What the words of a name say. The last one counts, so a "rock floor" is floor. */
    public static Optional<TileTerrain> named(String name) {
        Optional<TileTerrain> said = Optional.empty();
        for (String word : wordsOf(name)) {
            for (TileTerrain terrain : values()) {
                said = terrain.words.matcher(word).matches() ? Optional.of(terrain) : said;
            }
        }
        return said;
    }

    /** What the property {@code solid} says, or one of the names that engines have for it. */
    public static Optional<TileTerrain> of(CustomProperties properties) {
        for (String name : List.of("solid", "collides", "blocked", "wall", "walkable", "floor")) {
            Object value = properties.values().get(name);
            // Maps from before Tiled had types say "true".
            if (String.valueOf(value).matches("true|false")) {
                boolean namesFloor = FLOOR.words.matcher(name).matches();
                return Optional.of(Boolean.parseBoolean(String.valueOf(value)) == namesFloor ? FLOOR : WALL);
            }
        }
        return Optional.empty();
    }

    /** The words of a name such as "Floor 2", "wall_top" or "stoneWall", in lower case. */
    public static List<String> wordsOf(String name) {
        return Stream.of(WORD_BREAK.split(name))
                .filter(word -> !word.isEmpty())
                .map(word -> word.toLowerCase(Locale.ROOT))
                .collect(toReadOnlyList());
    }
}
