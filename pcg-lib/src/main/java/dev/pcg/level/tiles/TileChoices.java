package dev.pcg.level.tiles;

import dev.pcg.random.Rng;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** The tiles that fit one place, each with its share. A tile is numbered as in {@link TileLayer}. */
final class TileChoices {
    private final List<Integer> tiles = new ArrayList<>();
    private final List<Double> weightsSoFar = new ArrayList<>();
    private double total;

    /** The tiles of the first of some classes that a tileset has. */
    static TileChoices ofClass(Tileset tileset, String... types) {
        TileChoices choices = new TileChoices();
        for (int i = 0; i < types.length && choices.isEmpty(); i++) {
            tileset.tilesOf(types[i])
                    .forEach(id -> choices.add(id + 1, tileset.tile(id).probability()));
        }
        return choices;
    }

    void add(int tile, double weight) {
        if (weight > 0) {
            total += weight;
            tiles.add(tile);
            weightsSoFar.add(total);
        }
    }

    boolean isEmpty() {
        return tiles.isEmpty();
    }

    boolean contains(int tile) {
        return tiles.contains(tile);
    }

    TileChoices or(TileChoices others) {
        return isEmpty() ? others : this;
    }

    /** The tile that some random bits pick, or 0 if there is none. */
    int pick(long bits) {
        if (tiles.size() <= 1) {
            return isEmpty() ? 0 : tiles.get(0);
        }
        int found = Collections.binarySearch(weightsSoFar, new Rng(bits).nextDouble() * total);
        return tiles.get(Math.min(found < 0 ? -found - 1 : found, tiles.size() - 1));
    }
}
