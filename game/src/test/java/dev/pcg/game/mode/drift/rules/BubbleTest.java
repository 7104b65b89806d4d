package dev.pcg.game.mode.drift.rules;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.pcg.Seed;
import dev.pcg.game.Runs;
import dev.pcg.game.engine.sim.Command;
import dev.pcg.game.engine.sim.World;
import dev.pcg.space.Belt;
import dev.pcg.space.Chunk;
import dev.pcg.space.Galaxy;
import dev.pcg.space.StarSystem;
import dev.pcg.space.Universe;
import java.lang.management.ManagementFactory;
import java.util.BitSet;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;

class BubbleTest {
    private final Galaxy galaxy = new Universe(Seed.of(1)).galaxy(Chunk.ORIGIN).generate();

    static Bubble bubble(Galaxy first) {
        return new Bubble(first, chunk -> first.universe().galaxy(chunk).generate(), (chunk, index) -> new BitSet());
    }

    @Test
    void holdsJustTheSystemsThatTouchItAndMovesOnlyWhenThePlayerLeavesItsMiddle() {
        Bubble bubble = bubble(galaxy);
        Vector3d centre = new Vector3d(galaxy.position(0));
        Set<Integer> met = new TreeSet<>();
        for (int step = 0; step <= 400; step++) {
            Vector3d player = galaxy.position(0).lerp(galaxy.centre(), step / 400.0, new Vector3d());
            centre.set(player.distance(centre) > Bubble.INNER_RADIUS ? player : centre);
            bubble.update(Chunk.ORIGIN, player, step);
            List<Integer> live = bubble.systems().stream()
                    .map(system -> system.index)
                    .sorted()
                    .toList();
            assertEquals(
                    IntStream.range(0, galaxy.size())
                            .filter(index -> galaxy.position(index).distance(centre)
                                    < Bubble.RADIUS + galaxy.star(index).reach())
                            .boxed()
                            .toList(),
                    live);
            met.addAll(live);
        }
        assertTrue(met.size() > 3);
    }

    @Test
    void aSystemIsTheSameWhicheverWayItIsReachedAndKeepsToItsOrbits() {
        Bubble direct = bubble(galaxy);
        direct.settle(Chunk.ORIGIN, galaxy.position(7), 5000.3);

        Bubble roundabout = bubble(galaxy.universe().galaxy(new Chunk(3, -9, 1)).generate());
        for (int tick = 0; tick <= 300; tick++) {
            roundabout.update(
                    Chunk.ORIGIN,
                    galaxy.position(tick < 100 ? tick / 10 : 7),
                    5000.3 - (300 - tick) * World.TICK_SECONDS);
        }
        assertEquals(describe(direct.system(7)), describe(roundabout.system(7)));

        StarSystem system = galaxy.system(7).generate();
        for (int i = 0; i < system.satellites().size(); i++) {
            assertEquals(
                    0,
                    system.positionAt(system.satellites().get(i), 5000.3)
                            .add(galaxy.position(7))
                            .distance(direct.system(7).worlds.get(i + 1).position),
                    0.01);
        }
        Belt belt = system.belts().get(0);
        for (int i = 0; i < belt.size(); i++) {
            assertEquals(
                    0,
                    belt.rock(i)
                            .orbit()
                            .positionAt(5000.3)
                            .add(galaxy.position(7))
                            .distance(direct.system(7).rocks.get(i).position),
                    0.01);
        }
    }

    /** What a tick allocates stands for what it generates, as a clock would make the test depend on the machine. */
    @Test
    void flyingThroughAThousandSystemsKeepsMemoryFlatAndEveryTickSmall() {
        Voyage voyage = new Voyage(1);
        voyage.simulation.world().godMode = true;
        com.sun.management.ThreadMXBean threads = (com.sun.management.ThreadMXBean) ManagementFactory.getThreadMXBean();
        double early = 0;
        long largestTick = 0;
        for (int index = 0; voyage.drift.journal().systems() < 1000; index++) {
            Galaxy active = voyage.drift.bubble().galaxy();
            voyage.ship.velocity.zero();
            if (index == active.size()) {
                voyage.ship.pose.position.x = Chunk.EDGE;
                index = -1;
            } else {
                active.position(index).add(0, 20_000, 0, voyage.ship.pose.position);
            }
            for (int tick = 0; tick < 4; tick++) {
                long before = threads.getCurrentThreadAllocatedBytes();
                voyage.run(1, new Command());
                largestTick = Math.max(largestTick, threads.getCurrentThreadAllocatedBytes() - before);
            }
            early = voyage.drift.journal().systems() == 250 ? Runs.heapInUse() : early;
        }
        assertTrue(voyage.ship.chunk().x() > 0);
        assertEquals(early, Runs.heapInUse(), 1e6);
        assertTrue(largestTick < 1.5e6, largestTick + " bytes in a tick");
        assertEquals(Journal.MOST_ENTRIES, voyage.drift.journal().entries().size());
    }

    private static List<List<Object>> describe(LiveSystem system) {
        return Stream.concat(system.worlds.stream(), system.rocks.stream())
                .map(body -> List.<Object>of(body.id, body.name, body.radius, body.position, body.velocity))
                .toList();
    }
}
