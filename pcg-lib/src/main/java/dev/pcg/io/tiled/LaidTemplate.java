package dev.pcg.io.tiled;

import dev.pcg.data.Names;
import dev.pcg.level.dungeon.DungeonLevel;
import dev.pcg.level.grid.TileLevel;
import dev.pcg.level.layout.LayoutRoom;
import dev.pcg.level.layout.TemplateUse;
import dev.pcg.level.layout.TileType;
import dev.pcg.level.plan.Orientation;
import dev.pcg.level.plan.Template;
import dev.pcg.level.plan.TemplateArt;
import dev.pcg.level.tiles.StandardTiles;
import dev.pcg.level.tiles.TileTerrain;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.Paths;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.joml.Vector2d;
import org.joml.Vector2i;
import org.joml.Vector2ic;

/** A template that was drawn in Tiled, where it lies in a level. */
record LaidTemplate(Template template, TemplateUse use, int floor, TmxMap art) {
    static List<LaidTemplate> of(TileLevel level) {
        List<LaidTemplate> laid = new ArrayList<>();
        if (level instanceof DungeonLevel dungeon) {
            Map<String, TmxMap> maps = new TreeMap<>();
            XmlAllowance allowance = new XmlAllowance();
            for (LayoutRoom room : dungeon.layout().rooms()) {
                TemplateUse use = room.label().template();
                Template template = dungeon.templateOf(room).orElse(null);
                if (use != null && template != null && !template.art().isEmpty()) {
                    laid.add(new LaidTemplate(
                            template,
                            use,
                            room.floor(),
                            maps.computeIfAbsent(template.id(), id -> open(template, allowance))));
                }
            }
        }
        return laid;
    }

    private static TmxMap open(Template template, XmlAllowance allowance) {
        return new TmxMap(
                parse(template.art(), "the art of the template " + Names.quote(template.id()), allowance), allowance);
    }

    /** Its paths then start from the working folder. */
    static Element parse(TemplateArt art, String name, XmlAllowance allowance) {
        Element map = XmlReader.read(String.join("\n", art.lines()), name, "map", allowance.forNextMap());
        FileLinks.change(map, (owner, link) -> {
            Path origin = FileLinks.localPath(owner, art.origin(), Paths.get(""));
            Path typed = FileLinks.localPath(owner, link, origin);
            Path beside = origin.resolveSibling(typed);
            return FileLinks.text(Files.exists(typed) || !Files.exists(beside) ? typed : beside);
        });
        return map;
    }

    /** Whether it has tiles other than the library's own walls and floors, which are picked afresh for every map. */
    boolean hasOwnTiles() {
        return art.layers.stream()
                .anyMatch(layer -> IntStream.of(layer.gids())
                        .distinct()
                        .anyMatch(
                                gid -> gid != 0 && !isStandardGround(art.tilesets.holding(gid, layer.element()), gid)));
    }

    static boolean isStandardGround(MapTilesets.Entry entry, int gid) {
        return StandardTiles.includes(entry.tileset())
                && TileTerrain.named(entry.tileset().tile(entry.idOf(gid)).type())
                        .isPresent();
    }

    /** Where a tile of the art lies in the level. */
    Vector2ic tileAt(int x, int y) {
        Vector2ic turned = use.orientation().apply(x - rowsX(), y - rowsY(), template.width(), template.height());
        return new Vector2i(turned).add(use.x(), use.y());
    }

    /** What the template has under a tile of its art. */
    TileType typeAt(int x, int y) {
        int column = x - rowsX();
        int row = y - rowsY();
        boolean isInside = column >= 0 && row >= 0 && column < template.width() && row < template.height();
        char sign = isInside ? template.rows().get(row).charAt(column) : ' ';
        return sign == ' ' ? TileType.ROCK : sign == '.' ? TileType.FLOOR : TileType.WALL;
    }

    /** Where a point of the art lies in the level; both are in tiles. */
    Vector2d pointAt(double x, double y) {
        Vector2ic first = tileAt(0, 0);
        return stepOf(x - 0.5, y - 0.5).add(first.x() + 0.5, first.y() + 0.5);
    }

    /** A step of the art, turned with it. */
    Vector2d stepOf(double east, double south) {
        Orientation way = use.orientation();
        return new Vector2d(way.swaps() ? south : east, way.swaps() ? east : south)
                .mul(way.flipsX() ? -1 : 1, way.flipsY() ? -1 : 1);
    }

    private int rowsX() {
        return (int) art.element.number(TiledTemplates.ROWS_X, 0);
    }

    private int rowsY() {
        return (int) art.element.number(TiledTemplates.ROWS_Y, 0);
    }
}
