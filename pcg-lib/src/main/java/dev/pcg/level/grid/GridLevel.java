package dev.pcg.level.grid;

import dev.pcg.Recipe;
import dev.pcg.internal.Indexes;
import dev.pcg.level.Side;
import dev.pcg.level.Spawn;
import dev.pcg.level.surface.Mesher;
import dev.pcg.level.volume.Lattice;
import dev.pcg.scene.Assembled;
import dev.pcg.scene.Scene;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import org.joml.Vector3fc;

/**
 * A level on a grid of cells, numbered with x fastest, then z, then the layer from the bottom. Cell 0 has its
 * north-west floor corner at the origin. A cell or layer that the grid lacks throws {@link IndexOutOfBoundsException}.
 *
 * <p>Its corridors form a network, so two rooms count as connected where the corridors nearest to each of them meet.
 */
public interface GridLevel extends TileLevel, Assembled {
    @Override
    Recipe<GridLevel> recipe();

    @Override
    Lattice volume();

    @Override
    GridLevel withSpawns(List<Spawn> spawns);

    @Override
    GridLevel withSurface(Mesher mesher);

    /** Cells along x. */
    int width();

    /** Cells along z. */
    int height();

    int layers();

    /** Metres from one floor to the next. */
    float layerHeight();

    default int cell(int x, int z, int layer) {
        int row = Indexes.check("layer", layer, layers()) * height() + Indexes.check("row", z, height());
        return row * width() + Indexes.check("column", x, width());
    }

    /** The cell whose space holds a point, open or not; empty outside the grid. */
    OptionalInt cellAt(Vector3fc point);

    /** The middle of a cell, halfway up a corridor. */
    Vector3fc centre(int cell);

    /** The {@link dev.pcg.level.Side#bit() bits} of the sides on which a cell is open; 0 for a solid cell. */
    int openings(int cell);

    default boolean opens(int cell, Side side) {
        return (openings(cell) & side.bit()) != 0;
    }

    /** The openings of every cell, a byte each, read-only. */
    ByteBuffer cells();

    /** The id of the room that a cell is part of, or {@link dev.pcg.level.Room#NONE}. */
    int roomOf(int cell);

    /** The number of keys that it takes to reach an open cell. */
    int zoneOf(int cell);

    /** The tile to put on a cell; empty if it is solid. */
    Optional<Tile> tile(int cell);

    /** The models that its tile set names, each on its cell. */
    @Override
    default Optional<Scene> scene() {
        return PrefabScene.of(this);
    }

    /** Each layer is a floor. */
    @Override
    default int floors() {
        return layers();
    }
}
