package dev.pcg.level.tiles;

import dev.pcg.Seed;
import dev.pcg.level.grid.TileMap;
import dev.pcg.random.Rng;
import java.util.BitSet;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The tiles that draw the walls and floors of a map. They are numbered as in a Tiled map with one tileset: 0 is none, 1
 * is the tileset's first, and the highest bits are {@link Flips}.
 */
public final class TileLayer {
    private static final int BORDER = 2;

    private final Autotiler tiler;
    private final WangScheme scheme;
    private final TileMap map;
    private final long seed;
    private final int width;
    private final int height;
    /** The open squares, with a border of wall around them. */
    private final BitSet open = new BitSet();

    private final @Nullable ColourPatches patches;

    TileLayer(Autotiler tiler, @Nullable WangTerrains terrains, TileMap map, Seed seed) {
        this.tiler = tiler;
        this.map = map;
        this.seed = seed.bits();
        scheme = terrains == null ? WangScheme.WALL_BLOB : terrains.scheme;
        width = map.width() + (scheme.isShifted() ? 1 : 0);
        height = map.height() + (scheme.isShifted() ? 1 : 0);
        for (int y = 0; y < map.height(); y++) {
            for (int x = 0; x < map.width(); x++) {
                open.set(indexOf(x, y), !map.isWall(x, y) || isDrawnWell(x, y));
            }
        }
        patches = terrains != null && ColourPatches.areWanted(terrains)
                ? new ColourPatches(
                        terrains,
                        width,
                        height,
                        this::openAround,
                        seed.child("patches").rng())
                : null;
    }

    public int width() {
        return width;
    }

    public int height() {
        return height;
    }

    /**
     * Whether the layer is drawn half a tile to the north-west of its map, and so has one more row and column. That is
     * how a set of corner tiles can show walls and doors that are one tile wide.
     */
    public boolean isShifted() {
        return scheme.isShifted();
    }

    /** 0 outside the layer. */
    public int at(int x, int y) {
        if (x < 0 || y < 0 || x >= width || y >= height) {
            return 0;
        }
        int around = openAround(x, y);
        TileChoices choices = tiler.choicesFor(around);
        Optional<TileChoices> patch = patches == null ? Optional.empty() : patches.choicesAt(x, y);
        if (patch.isPresent() && !isDrawnWell(x, y)) {
            choices = patch.get();
        } else if (isDrawnWell(x, y) || (scheme.showsOnlyFloor(around) && !isShifted())) {
            choices = tiler.floorAt(map, x, y).orElse(choices);
        }
        return choices.pick(Rng.mix(seed + ((long) y << Integer.SIZE) + x));
    }

    private boolean isDrawnWell(int x, int y) {
        return tiler.drawsWells() && map.isWell(x, y);
    }

    private int openAround(int x, int y) {
        int around = 0;
        for (int row = 0; row < 3; row++) {
            int first = indexOf(x - 1, y - 1 + row);
            around |= ((open.get(first) ? 1 : 0) | (open.get(first + 1) ? 2 : 0) | (open.get(first + 2) ? 4 : 0))
                    << (3 * row);
        }
        return around;
    }

    private int indexOf(int x, int y) {
        return (y + 1) * (width + BORDER) + x + 1;
    }
}
