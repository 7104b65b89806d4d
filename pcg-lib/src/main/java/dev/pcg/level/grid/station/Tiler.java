package dev.pcg.level.grid.station;

import static dev.pcg.internal.Lists.toReadOnlyList;

import dev.pcg.Seed;
import dev.pcg.data.Names;
import dev.pcg.level.Side;
import dev.pcg.level.grid.Grid;
import dev.pcg.level.grid.TileKind;
import dev.pcg.level.grid.TileSet;
import dev.pcg.level.grid.maze.CellShape;
import dev.pcg.mesh.Vectors;
import dev.pcg.param.NumberType;
import dev.pcg.param.ParamException;
import dev.pcg.random.WeightedChoice;
import java.util.ArrayList;
import java.util.List;
import org.joml.Vector3fc;

/** Chooses the prefab of each cell, from the cell's own seed, so any one can be asked for alone. */
public final class Tiler {
    /** Indexed by a cell's openings, with 64 added in rooms. */
    private final List<WeightedChoice<TileSet.Prefab>> choices = new ArrayList<>();

    private final Seed seed;

    Tiler(TileSet tiles, Seed seed) {
        this.seed = seed;
        for (int sort = 0; sort < 128; sort++) {
            TileKind kind = TileKind.of(sort);
            List<TileSet.Prefab> prefabs = tiles.isEmpty()
                    ? List.of(new TileSet.Prefab(Names.of(kind), kind))
                    : suited(tiles, sort & 63, sort >= 64);
            choices.add(new WeightedChoice<>(prefabs, TileSet.Prefab::weight));
        }
    }

    TileSet.Prefab prefab(int cell, int openings, boolean inRoom) {
        return choices.get(openings + (inRoom ? 64 : 0)).draw(seed.child(cell).rng());
    }

    /** Refuses a tile set that some seed would find wanting, or whose spawn points would not be clear. */
    public static void check(TileSet tiles, int layers, CellShape cell) {
        for (int sort = 1; sort < 128; sort++) {
            int openings = sort & 63;
            boolean inRoom = sort >= 64;
            if (openings != 0
                    && (layers > 1 || openings < Side.UP.bit())
                    && suited(tiles, openings, inRoom).isEmpty()) {
                throw new ParamException(
                        Grid.TILE_SET,
                        "no prefab suits a " + Names.of(TileKind.of(openings)) + " at rotation "
                                + TileKind.rotationOf(openings) + (inRoom ? " in a room" : " in a corridor")
                                + "; add one of that kind with no rotation, use or shaft");
            }
        }
        tiles.prefabs().forEach(prefab -> checkSpawns(prefab, cell));
    }

    private static void checkSpawns(TileSet.Prefab prefab, CellShape cell) {
        for (int i = 0; i < prefab.spawns().size(); i++) {
            TileSet.Point point = prefab.spawns().get(i);
            Vector3fc at = point.position();
            String name = "spawn " + (i + 1) + " of " + Names.quote(prefab.name());
            float reach = Math.max(Math.abs(at.x()), Math.abs(at.z())) + point.radius();
            if (reach > cell.corridorWidth() / 2
                    || at.y() + point.radius() > cell.corridorHeight()
                    || (at.y() != 0 && at.y() < point.radius())) {
                throw new ParamException(
                        Grid.TILE_SET,
                        name + " cuts into a wall: with its radius it must fit a corridor "
                                + NumberType.text(cell.corridorWidth()) + " m wide and "
                                + NumberType.text(cell.corridorHeight())
                                + " m high, or stand on the floor at y = 0; move it, or raise cell-size or layer-height");
            }
            for (TileSet.Point earlier : prefab.spawns().subList(0, i)) {
                if (Vectors.distance(at, earlier.position()) < point.radius() + earlier.radius()) {
                    throw new ParamException(
                            Grid.TILE_SET, name + " overlaps an earlier one; move it or lower its radius");
                }
            }
        }
    }

    private static List<TileSet.Prefab> suited(TileSet tiles, int openings, boolean inRoom) {
        TileSet.Use use = inRoom ? TileSet.Use.ROOM : TileSet.Use.CORRIDOR;
        // The bits for up and down count 1, 2, 3 in the order of the constants.
        TileSet.Shaft shaft = openings < Side.UP.bit() ? null : TileSet.Shaft.values()[(openings >> 4) - 1];
        List<TileSet.Prefab> suited = tiles.prefabs().stream()
                .filter(prefab -> prefab.kind() == TileKind.of(openings))
                .filter(prefab -> prefab.rotation() == null || prefab.rotation() == TileKind.rotationOf(openings))
                .filter(prefab -> prefab.use() == null || prefab.use() == use)
                .filter(prefab -> prefab.shaft() == null || prefab.shaft() == shaft)
                .collect(toReadOnlyList());
        int best = suited.stream().mapToInt(Tiler::rank).max().orElse(0);
        return suited.stream().filter(prefab -> rank(prefab) == best).collect(toReadOnlyList());
    }

    private static int rank(TileSet.Prefab prefab) {
        return (prefab.shaft() == null ? 0 : 2) + (prefab.use() == null ? 0 : 1);
    }
}
