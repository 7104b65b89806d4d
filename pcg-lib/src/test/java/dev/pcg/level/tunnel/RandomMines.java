package dev.pcg.level.tunnel;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.pcg.Recipe;
import dev.pcg.level.PinnedRoom;
import dev.pcg.level.RoomKind;
import dev.pcg.param.IntRange;
import dev.pcg.random.Rng;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/** Accepted mine recipes from the whole range of every parameter. The ends, where mines are hardest, come up often. */
final class RandomMines {
    static final int LARGEST_SIDE = 48;

    private RandomMines() {}

    /**
     * Draws a recipe. In a third of them all rooms are as small as can be, and have the least wall for doors.
     *
     * @param sideLimit bounds the sides of rooms and pins, and the spacing, which is what makes a mine slow to check
     */
    static Recipe<TunnelLevel> draw(Rng rng, IntRange roomRange, int sideLimit) {
        int rooms = rng.chance(0.5) ? roomRange.draw(rng) : number(rng, roomRange.min(), roomRange.max());
        int largestSide = rng.chance(1 / 3.0) ? 3 : sideLimit;
        List<PinnedRoom> pins = IntStream.range(0, number(rng, 0, Math.min(64, rooms - 2)))
                .mapToObj(i -> new PinnedRoom(
                        "pin" + i,
                        number(rng, 3, largestSide),
                        number(rng, 2, largestSide),
                        number(rng, 3, largestSide),
                        rng.pick(List.of(PinnedRoom.Place.values()))))
                .toList();
        List<RoomKind> kinds = IntStream.range(0, number(rng, 1, 6))
                .mapToObj(i -> rng.chance(0.3) ? RoomKind.CHAMBER : rng.pick(List.of(RoomKind.values())))
                .toList();
        return Tunnels.recipe(rng.below(1_000_000))
                .with(Tunnels.ROOMS, rooms)
                .with(Tunnels.LOOPS, number(rng, 0, rooms - 1))
                .with(Tunnels.KEYS, number(rng, 0, Math.min(8, rooms - pins.size() - 1)))
                .with(Tunnels.PINS, pins)
                .with(Tunnels.BRANCHING, fraction(rng))
                .with(Tunnels.VERTICALITY, fraction(rng))
                .with(Tunnels.ROOM_KINDS, kinds)
                .with(Tunnels.ROOM_SIZE, range(rng, 3, Math.min(24, largestSide)))
                .with(Tunnels.ROOM_HEIGHT, range(rng, 2, Math.min(16, largestSide)))
                .with(Tunnels.SPACING, range(rng, 0, Math.min(24, largestSide)))
                .with(Tunnels.TUNNEL_WIDTH, 1 + 63 * fraction(rng))
                .with(Tunnels.TURN_COST, number(rng, 0, 32))
                .with(Tunnels.HARD_ROCK, fraction(rng) / 4)
                .with(Tunnels.WRAP, fraction(rng));
    }

    /** Makes and checks a mine, and names the recipe if either fails. */
    static void check(Recipe<TunnelLevel> recipe, Supplier<TunnelLevel> making, Consumer<TunnelLevel> check) {
        try {
            check.accept(making.get());
        } catch (AssertionError | RuntimeException fault) {
            throw new AssertionError(recipe + ": " + fault, fault);
        }
    }

    /** What can be checked without the walls, and so in a mine of any size. */
    static void checkCounts(TunnelLevel level) {
        Recipe<TunnelLevel> recipe = level.recipe();
        RoomCounts counts = RoomCounts.draw(recipe);
        assertEquals(counts.rooms(), level.rooms().size());
        assertEquals(counts.rooms() - 1 + counts.loops(), level.connections().size());
        assertEquals(counts.keys(), level.metrics().get("keys"));
        for (PinnedRoom pin : recipe.get(Tunnels.PINS)) {
            assertTrue(level.rooms().stream().anyMatch(room -> room.role().equals(pin.role())), pin::toString);
        }
        assertTrue(
                level.exit().bounds().contains(level.route().get(level.route().size() - 1)));
    }

    private static IntRange range(Rng rng, int min, int max) {
        int first = number(rng, min, max);
        return new IntRange(first, number(rng, first, max));
    }

    /** Small numbers are the likelier. */
    private static int number(Rng rng, int min, int max) {
        double share = fraction(rng);
        return min + (int) Math.round(share * share * (max - min));
    }

    private static double fraction(Rng rng) {
        return rng.chance(0.3) ? 0 : rng.chance(0.2) ? 1 : rng.nextDouble();
    }
}
