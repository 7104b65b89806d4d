package dev.pcg.level.tunnel;

import dev.pcg.Seed;
import dev.pcg.level.Room;
import dev.pcg.level.Side;
import dev.pcg.level.SpawnKind;
import dev.pcg.level.base.Furnisher;
import dev.pcg.level.base.SpawnPool;
import dev.pcg.level.volume.carve.Cell;
import dev.pcg.level.volume.carve.FreeCells;
import dev.pcg.level.volume.carve.RoomPlan;
import dev.pcg.random.Rng;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;

/** Decides what spawn points a mine has. */
final class MineSpawns {
    private static final int FEWEST_ENEMIES = 10;
    private static final int MOST_ENEMIES = 24;
    private static final int CELLS_PER_ENEMY = 16;
    private static final int CELLS_PER_CRYSTAL = 30;
    private static final int MOST_CRYSTALS = 12;
    /** About so many, with those in the tunnels. */
    private static final int SPAWNS_PER_ROOM = 28;
    /** Smaller rooms need the cells in front of their doors too. */
    private static final int CELLS_TO_SPARE_DOORWAYS = 32;

    private static final double CRYSTALS_PER_TUNNEL_CELL = 0.12;
    private static final double TRAPS_PER_TUNNEL_CELL = 0.05;

    private final Excavation excavation;
    private final Junctions junctions;
    private final Furnisher furnisher;

    MineSpawns(Excavation excavation, Junctions junctions, float cellSize) {
        this.excavation = excavation;
        this.junctions = junctions;
        furnisher = new Furnisher(
                excavation,
                cellSize,
                UnaryOperator.identity(),
                SPAWNS_PER_ROOM * excavation.chambers().size());
    }

    SpawnPool place(List<Cell> stops, List<RoomPlan> plans, Seed seed) {
        for (int i = 0; i < stops.size(); i++) {
            Cell cell = stops.get(i);
            int room = excavation.chamberAt(cell).orElseThrow().id();
            furnisher.stop(
                    i, stops, cell.sideToward(junctions.mouths(room).get(0).with(1, cell.y())), room);
        }
        for (int room = 0; room < plans.size(); room++) {
            furnish(room, plans.get(room), stops, seed.child(room).rng());
        }
        for (int tunnel = 0; tunnel < excavation.tunnels().size(); tunnel++) {
            line(excavation.tunnels().get(tunnel), seed.child(~tunnel).rng());
        }
        return furnisher.pool();
    }

    private void furnish(int room, RoomPlan plan, List<Cell> stops, Rng rng) {
        int volume = plan.block().volume();
        List<Cell> reserved = new ArrayList<>(stops);
        if (volume - plan.doorways() >= CELLS_TO_SPARE_DOORWAYS) {
            reserved.addAll(junctions.mouths(room));
        }
        Furnisher.Quota quota = new Furnisher.Quota(
                plan.doorways() == 1 ? 2 : 1,
                Math.max(FEWEST_ENEMIES, Math.min(MOST_ENEMIES, volume / CELLS_PER_ENEMY)),
                Math.min(MOST_CRYSTALS, 3 + volume / CELLS_PER_CRYSTAL));
        furnisher.room(room, plan, new FreeCells(plan.block(), plan.solids(), reserved, rng), quota, rng);
    }

    private void line(Tunnel tunnel, Rng rng) {
        for (Cell cell : tunnel.cells().subList(2, tunnel.cells().size() - 2)) {
            double roll = rng.nextDouble();
            if (roll < CRYSTALS_PER_TUNNEL_CELL + TRAPS_PER_TUNNEL_CELL) {
                SpawnKind kind = roll < CRYSTALS_PER_TUNNEL_CELL ? SpawnKind.CRYSTAL : SpawnKind.TRAP;
                furnisher.onWall(kind, cell, rng.pick(Side.ALL), Room.NONE, rng);
            }
        }
    }
}
