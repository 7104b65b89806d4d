package dev.pcg.level.dungeon.place;

import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.pcg.Listener;
import dev.pcg.Progress;
import dev.pcg.Recipes;
import dev.pcg.Seed;
import dev.pcg.level.dungeon.PlanarGraphs;
import dev.pcg.level.dungeon.stamp.DoorRules;
import dev.pcg.level.dungeon.stamp.Stamp;
import dev.pcg.level.dungeon.stamp.Stamps;
import dev.pcg.level.graph.Graph;
import dev.pcg.level.plan.FloorShape;
import dev.pcg.param.IntRange;
import dev.pcg.random.Rng;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** The drawings that stand in when growth fails must work for every graph, and not only for those that need them. */
class RoomyDrawingTest {
    @Test
    void eachKeepsItsRoomsAndCorridorsApart() {
        for (int seed = 0; seed < 5 * Recipes.SWEEP_SEEDS; seed++) {
            Rng rng = Seed.of(seed).rng();
            Graph graph = PlanarGraphs.values()[seed % PlanarGraphs.values().length].draw(rng.between(2, 20), rng);
            int width = rng.between(1, 4);
            DoorRules doors = new DoorRules(rng.between(1, width), width, rng.chance(0.3));
            List<Stamp> stamps = Stream.generate(() -> Stamps.of(
                            rng.pick(List.of(FloorShape.values())), rng.between(3, 11), rng.between(3, 9), doors, rng))
                    .limit(graph.nodes())
                    .toList();
            int floors = rng.pick(List.of(1, 1, 2, 5));
            int[] floorOf = IntStream.range(0, graph.nodes())
                    .map(room -> rng.below(floors))
                    .toArray();
            Storeys storeys = new Storeys(floors, room -> floorOf[room], rng.between(1, 4));
            Board drawn = new Placer(
                            graph, new Spacing(doors, IntRange.of(2), 0, 0, 0), storeys, new Progress(Listener.NONE))
                    .drawRoomily(room -> List.of(stamps.get(room)), rng);

            Board again = new Board(graph, floors);
            for (int room = 0; room < graph.nodes(); room++) {
                assertTrue(again.fits(drawn.piece(room)), "seed " + seed + ", room " + room);
                again.put(room, drawn.piece(room));
            }
            for (int link = 0; link < graph.edges(); link++) {
                assertTrue(again.fits(drawn.corridor(link)), "seed " + seed + ", link " + link);
                again.dig(2 * link, drawn.corridor(link));
            }
        }
    }
}
