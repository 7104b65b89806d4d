package dev.pcg.level.tunnel;

import dev.pcg.Seed;
import dev.pcg.level.Room;
import dev.pcg.level.Side;
import dev.pcg.level.SpawnKind;
import dev.pcg.level.base.Furnisher;
import dev.pcg.level.base.SpawnPool;
import dev.pcg.level.volume.carve.Cavity;
import dev.pcg.level.volume.carve.Cell;
import dev.pcg.level.volume.carve.FreeCells;
import dev.pcg.level.volume.carve.RoomPlan;
import dev.pcg.random.Rng;
import java.util.List;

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
                new Cell(1, 1, 1),
                this::isRock,
                SPAWNS_PER_ROOM * excavation.chambers().size());
    }

    SpawnPool place(List<Cell> stops, List<RoomPlan> plans, Seed seed) {
        for (int i = 0; i < stops.size(); i++) {
            Cell cell = stops.get(i);
            int room = excavation.chamberAt(cell).orElseThrow().id();
            furnisher.stop(
                    i,
                    stops,
                    cell.sideToward(junctions.mouth(junctions.end(room, 0)).with(1, cell.y())),
                    room);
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
        FreeCells free = new FreeCells(plan.block(), plan.solids(), rng);
        stops.forEach(free::reserve);
        if (volume - plan.doorways() >= CELLS_TO_SPARE_DOORWAYS) {
            for (int i = 0; i < junctions.count(room); i++) {
                free.reserve(junctions.mouth(junctions.end(room, i)));
            }
        }
        Furnisher.Quota quota = new Furnisher.Quota(
                plan.doorways() == 1 ? 2 : 1,
                Math.max(FEWEST_ENEMIES, Math.min(MOST_ENEMIES, volume / CELLS_PER_ENEMY)),
                Math.min(MOST_CRYSTALS, 3 + volume / CELLS_PER_CRYSTAL));
        furnisher.room(room, plan, free, quota, rng);
    }

    /** A room is open to the outside only at the mouths of its tunnels. */
    private boolean isRock(Cell cell, Side face, int room) {
        boolean mayLeadOut = room == Room.NONE;
        for (int i = 0; !mayLeadOut && i < junctions.count(room); i++) {
            mayLeadOut = junctions.mouth(junctions.end(room, i)).stepsTo(cell) == 0;
        }
        return mayLeadOut
                ? excavation.labelAt(cell.step(face)) == Cavity.ROCK
                : !excavation.chambers().get(room).shape().isOpen(cell.step(face));
    }

    private void line(Tunnel tunnel, Rng rng) {
        for (int i = 2; i < tunnel.cells().size() - 2; i++) {
            double roll = rng.nextDouble();
            if (roll < CRYSTALS_PER_TUNNEL_CELL + TRAPS_PER_TUNNEL_CELL) {
                SpawnKind kind = roll < CRYSTALS_PER_TUNNEL_CELL ? SpawnKind.CRYSTAL : SpawnKind.TRAP;
                furnisher.onWall(kind, tunnel.cells().get(i), rng.pick(Side.ALL), Room.NONE, rng);
            }
        }
    }
}
