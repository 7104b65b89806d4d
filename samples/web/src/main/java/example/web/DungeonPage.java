package example.web;

import dev.pcg.Seed;
import dev.pcg.data.BadInputException;
import dev.pcg.level.dungeon.Dungeon;
import dev.pcg.level.dungeon.DungeonLevel;
import dev.pcg.level.grid.TileMap;
import org.teavm.jso.canvas.CanvasRenderingContext2D;
import org.teavm.jso.dom.html.HTMLCanvasElement;
import org.teavm.jso.dom.html.HTMLDocument;
import org.teavm.jso.dom.html.HTMLElement;
import org.teavm.jso.dom.html.HTMLInputElement;

/** Draws the dungeon of whatever seed is typed. It is the one that {@code pcg dungeon --seed} gives. */
public final class DungeonPage {
    private static final int TILE_PIXELS = 8;

    private DungeonPage() {}

    public static void main(String[] args) {
        HTMLInputElement seed = (HTMLInputElement) HTMLDocument.current().getElementById("seed");
        seed.addEventListener("input", event -> show(seed.getValue()));
        show(seed.getValue());
    }

    private static void show(String seed) {
        HTMLElement facts = HTMLDocument.current().getElementById("facts");
        try {
            DungeonLevel level = Dungeon.recipe(0).withSeed(Seed.of(seed)).generate();
            facts.setTextContent(level.rooms().size() + " rooms, hash " + level.hash());
            draw(level.tileMap(0), (HTMLCanvasElement) HTMLDocument.current().getElementById("map"));
        } catch (BadInputException refused) {
            facts.setTextContent(refused.getMessage());
        }
    }

    private static void draw(TileMap map, HTMLCanvasElement canvas) {
        canvas.setWidth(map.width() * TILE_PIXELS);
        canvas.setHeight(map.height() * TILE_PIXELS);
        CanvasRenderingContext2D pen = (CanvasRenderingContext2D) canvas.getContext("2d");
        for (int y = 0; y < map.height(); y++) {
            for (int x = 0; x < map.width(); x++) {
                pen.setFillStyle(colourOf(map.at(x, y)));
                pen.fillRect(x * TILE_PIXELS, y * TILE_PIXELS, TILE_PIXELS, TILE_PIXELS);
            }
        }
    }

    private static String colourOf(TileMap.Square square) {
        return switch (square) {
            case WALL -> "transparent";
            case ROOM -> "#c9bfa5";
            case DOOR -> "#c8703a";
            default -> "#7d7868";
        };
    }
}
