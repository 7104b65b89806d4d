package dev.pcg.level.tiles;

import dev.pcg.random.Rng;
import java.util.List;
import java.util.Optional;
import java.util.function.IntBinaryOperator;
import java.util.stream.Stream;

/**
 * Lays a terrain's further colours on it, by their probabilities. Each point draws a colour, and takes it only if every
 * tile that touches it then still exists, so no edge can go wrong.
 */
final class ColourPatches {
    private final WangTerrains terrains;
    private final int width;
    private final IntBinaryOperator openAround;
    /** The corners and edges, two to a tile each way; 0 for those that keep their main colour. */
    private final byte[] colours;

    ColourPatches(WangTerrains terrains, int width, int height, IntBinaryOperator openAround, Rng rng) {
        this.terrains = terrains;
        this.width = width;
        this.openAround = openAround;
        colours = new byte[(2 * width + 1) * (2 * height + 1)];
        TileChoices floors = weighted(terrains.coloursOf(TileTerrain.FLOOR));
        TileChoices walls = weighted(terrains.coloursOf(TileTerrain.WALL));
        // In a blob, a corner can follow only the edges beside it. The top and left of each tile reach all but the rim.
        for (int point : new int[] {0, 6, 7}) {
            for (int tile = 0;
                    tile < width * height && WangSet.colourAt(terrains.index.usedPoints, point) != 0;
                    tile++) {
                int main = WangSet.colourAt(mainId(tile % width, tile / width), point);
                int drawn = (main == terrains.floor ? floors : walls).pick(rng.nextLong());
                if (drawn != main) {
                    tryColour(tile % width, tile / width, point, drawn);
                }
            }
        }
    }

    static boolean areWanted(WangTerrains terrains) {
        return Stream.of(TileTerrain.values())
                .anyMatch(terrain -> terrains.coloursOf(terrain).size() > 1);
    }

    /** Empty if no patch touches the tile. */
    Optional<TileChoices> choicesAt(int x, int y) {
        long wangId = idAt(x, y);
        return wangId == mainId(x, y) ? Optional.empty() : Optional.of(terrains.index.get(wangId));
    }

    private TileChoices weighted(List<Integer> all) {
        TileChoices choices = new TileChoices();
        all.forEach(colour -> choices.add(colour, WangTerrains.probabilityOf(terrains.index.set, colour)));
        return choices;
    }

    private void tryColour(int x, int y, int point, int colour) {
        colours[indexOf(x, y, point)] = (byte) colour;
        for (int row = Math.max(0, WangSet.DOWN[point] == 0 ? y - 1 : y); row <= y; row++) {
            for (int column = Math.max(0, WangSet.ACROSS[point] == 0 ? x - 1 : x); column <= x; column++) {
                if (!terrains.index.has(idAt(column, row))
                        || terrains.scheme.isPillar(openAround.applyAsInt(column, row))) {
                    colours[indexOf(x, y, point)] = 0;
                    return;
                }
            }
        }
    }

    private long mainId(int x, int y) {
        return terrains.wangId(terrains.scheme.floorPoints(openAround.applyAsInt(x, y)));
    }

    private long idAt(int x, int y) {
        long wangId = mainId(x, y);
        for (int point = 0; point < WangSet.POINTS; point++) {
            int colour = Byte.toUnsignedInt(colours[indexOf(x, y, point)]);
            wangId = colour == 0 ? wangId : WangSet.withColour(wangId, point, colour);
        }
        return wangId;
    }

    private int indexOf(int x, int y, int point) {
        return (2 * y + WangSet.DOWN[point]) * (2 * width + 1) + 2 * x + WangSet.ACROSS[point];
    }
}
