package dev.pcg.io.tiled;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A tileset for tests. Each tile is a picture of 3 by 3 signs, row after row: {@code .} is colour 1, {@code #} colour 2,
 * {@code m} colour 3, and {@code ?} a point that the set does not use.
 */
public record TestTileset(String type, List<String> tiles, List<String> colours, String extra) {
    private static final int[] CLOCKWISE = {1, 2, 5, 8, 7, 6, 3, 0};
    private static final List<String> NAMES = List.of("name='floor'", "name='wall'");

    /** The 47 tiles of a blob of one sign on another. A corner is the blob's only if both edges beside it are. */
    public static TestTileset blob(char blob, char background) {
        return of("mixed", "" + blob + background, "xxxx?xxxx")
                .keeping(tile -> IntStream.of(0, 2, 6, 8)
                        .allMatch(corner -> tile.charAt(corner) != blob
                                || (tile.charAt(corner / 3 * 3 + 1) == blob && tile.charAt(3 + corner % 3) == blob)));
    }

    public static TestTileset corners(String signs) {
        return of("corner", signs, "x?x???x?x");
    }

    public static TestTileset edges() {
        return of("edge", ".#", "?x?x?x?x?");
    }

    public static TestTileset mixed() {
        return of("mixed", ".#", "xxxx?xxxx");
    }

    private static TestTileset of(String type, String signs, String shape) {
        List<String> tiles = List.of(shape);
        while (tiles.get(0).contains("x")) {
            tiles = tiles.stream()
                    .flatMap(tile -> signs.chars().mapToObj(sign -> tile.replaceFirst("x", "" + (char) sign)))
                    .toList();
        }
        return new TestTileset(type, tiles, NAMES, "");
    }

    public TestTileset keeping(Predicate<String> isKept) {
        return new TestTileset(type, tiles.stream().filter(isKept).toList(), colours, extra);
    }

    public TestTileset withColours(String... attributes) {
        return new TestTileset(type, tiles, List.of(attributes), extra);
    }

    public TestTileset with(String xml, String... moreTiles) {
        return new TestTileset(
                type, Stream.concat(tiles.stream(), Stream.of(moreTiles)).toList(), colours, extra + xml);
    }

    /** Only one of each tile's turns and mirror images, with leave to turn and mirror it. */
    public TestTileset turnable() {
        return keeping(tile -> IntStream.range(0, 8).allMatch(flags -> tile.compareTo(flipped(tile, flags << 29)) <= 0))
                .with("<transformations hflip='1' vflip='0' rotate='1' preferuntransformed='0'/>");
    }

    /** What a number in a layer shows, by the rule in Tiled's manual: the diagonal first, and then the other two. */
    public String picture(int gid) {
        return flipped(tiles.get((gid & 0xFFFFFFF) - 1), gid);
    }

    private static String flipped(String tile, int flags) {
        char[] shown = new char[9];
        for (int i = 0; i < 9; i++) {
            int x = (flags & 0x20000000) != 0 ? i / 3 : i % 3;
            int y = (flags & 0x20000000) != 0 ? i % 3 : i / 3;
            shown[3 * ((flags & 0x40000000) != 0 ? 2 - y : y) + (flags < 0 ? 2 - x : x)] = tile.charAt(i);
        }
        return new String(shown);
    }

    /** Its tiles are 6 pixels wide, in one row of NAME.png. */
    public Path write(Path file) throws IOException {
        String name = String.valueOf(file.getFileName()).replace(".tsx", "");
        StringBuilder xml = new StringBuilder("<tileset name='t' tilewidth='6' tileheight='6' tilecount='"
                + tiles.size()
                + "' columns='" + tiles.size() + "'>\n<image source='" + name + ".png' width='" + 6 * tiles.size()
                + "' height='6'/>\n" + extra + "<wangsets><wangset name='ground' type='" + type + "' tile='-1'>\n");
        colours.forEach(colour -> xml.append("<wangcolor color='#ff0000' tile='-1' " + colour + "/>\n"));
        for (int id = 0; id < tiles.size(); id++) {
            String tile = tiles.get(id);
            String wangId = IntStream.of(CLOCKWISE)
                    .map(point -> ".#m".indexOf(tile.charAt(point)) + 1)
                    .mapToObj(colour -> colour > colours.size() ? "0" : "" + colour)
                    .collect(Collectors.joining(","));
            xml.append("<wangtile tileid='" + id + "' wangid='" + wangId + "'/>\n");
        }
        return Files.writeString(file, xml + "</wangset></wangsets></tileset>\n");
    }
}
