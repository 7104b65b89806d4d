package dev.pcg.item.odds;

import static dev.pcg.internal.Lists.toReadOnlyList;

import dev.pcg.item.roll.DropPlan;
import dev.pcg.item.roll.ItemChoice;
import java.nio.IntBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;

/**
 * How many drops it takes to find a thing. Without bad-luck protection each is like the last. With it, a player who has not
 * found the thing yet is in one of some states, the misses of each protected entry, and the chance of each is carried forward.
 */
final class WaitingTime {
    private static final int MOST_MOVES = 300_000;
    private static final long MOST_STEPS = 400_000_000;
    /** Of the entries that can come up without giving the thing. Each doubles the ways in which a drop can go. */
    private static final int MOST_DOUBTFUL = 8;
    /** Chances that differ by less than this are the same, as far as the arithmetic can tell. */
    private static final double NOISE = 1e-11;

    record Kills(OptionalLong for50, OptionalLong for95, boolean isExact) {}

    /** The drops of one level, which are a share of all. */
    private record Level(DropPlan plan, ToDoubleFunction<ItemChoice> wanted, double share) {}

    /** A protected entry, by its index in a state, with the chance that it gives the thing when pity forces it. */
    private record Guard(int index, int pity, double gives) {}

    /** A drop without the thing: the guards that it counts for, and those of them that came up. */
    private record Way(List<Guard> guards, BitSet cameUp) {}

    private final List<Level> guardedLevels = new ArrayList<>();
    /** The pity keys of the entries that can give the thing. */
    private final List<String> keys = new ArrayList<>();

    private final Map<Way, Double> ways = new LinkedHashMap<>();
    private double perDrop;

    void addLevel(DropPlan plan, ToDoubleFunction<ItemChoice> wanted, double share) {
        Hits plain = new Hits(wanted, Set.of());
        perDrop += share * plain.in(plan);
        if (plan.guarded().isEmpty()) {
            ways.merge(new Way(List.of(), new BitSet()), share * (1 - plain.in(plan)), Double::sum);
        } else {
            guardedLevels.add(new Level(plan, wanted, share));
            plan.guarded().stream()
                    .filter(outcome -> plain.in(outcome) > 0 && !keys.contains(outcome.pityKey()))
                    .forEach(outcome -> keys.add(outcome.pityKey()));
        }
    }

    /** Where there are too many states to follow, protection is left out, so the truth is at most the answer. */
    Kills kills() {
        try {
            if (!keys.isEmpty()) {
                guardedLevels.forEach(this::addWays);
                return new Chain().follow();
            }
        } catch (Budget.Spent tooTangled) {
            return unprotected(false);
        }
        return unprotected(true);
    }

    private Kills unprotected(boolean isExact) {
        double decay = StrictMath.log1p(-Math.min(1, perDrop));
        return new Kills(dropsUntil(0.5, 0, 1, decay), dropsUntil(0.05, 0, 1, decay), isExact);
    }

    /** When the share of players without the thing falls to a limit, if its logarithm changes by so much with each drop. */
    private static OptionalLong dropsUntil(double limit, long done, double without, double decay) {
        return decay < 0
                ? OptionalLong.of((long) (done
                        + Math.max(1, Math.ceil(StrictMath.log((limit + NOISE) / without) / decay))))
                : OptionalLong.empty();
    }

    private void addWays(Level level) {
        Hits plain = new Hits(level.wanted, Set.of());
        List<Guard> guards = new ArrayList<>();
        List<String> doubtful = new ArrayList<>();
        for (DropPlan.Outcome outcome : level.plan.guarded()) {
            String key = outcome.pityKey();
            if (keys.contains(key)) {
                guards.add(new Guard(keys.indexOf(key), outcome.entry().pity(), plain.in(outcome)));
                if (new Hits(level.wanted, Collections.singleton(key)).in(level.plan) > plain.in(level.plan) + NOISE) {
                    doubtful.add(key);
                }
            }
        }
        if (doubtful.size() > MOST_DOUBTFUL) {
            throw new Budget.Spent();
        }
        // First the chance that at most a set of them came up; taking away the smaller sets leaves that of just that
        // set.
        double[] chances = new double[1 << doubtful.size()];
        Arrays.setAll(chances, set -> 1 - new Hits(level.wanted, members(~set, doubtful)).in(level.plan));
        for (int bit = 1; bit < chances.length; bit <<= 1) {
            for (int set = 0; set < chances.length; set++) {
                chances[set] -= (set & bit) == 0 ? 0 : chances[set ^ bit];
            }
        }
        for (int set = 0; set < chances.length; set++) {
            BitSet cameUp = new BitSet();
            members(set, doubtful).forEach(key -> cameUp.set(keys.indexOf(key)));
            if (chances[set] > NOISE / chances.length) {
                ways.merge(new Way(guards, cameUp), level.share * chances[set], Double::sum);
            }
        }
    }

    private static Set<String> members(int set, List<String> all) {
        return new TreeSet<>(IntStream.range(0, all.size())
                .filter(i -> ((set >> i) & 1) != 0)
                .mapToObj(all::get)
                .collect(toReadOnlyList()));
    }

    /** The states that can be reached without finding the thing, and the moves between them. */
    private final class Chain {
        private record Move(int from, int to, double chance) {}

        private final List<Move> moves = new ArrayList<>();
        private final List<int[]> states = new ArrayList<>();
        private final Map<IntBuffer, Integer> numbers = new LinkedHashMap<>();

        Chain() {
            numberOf(new int[keys.size()]);
            for (int i = 0; i < states.size(); i++) {
                int from = i;
                ways.forEach((way, chance) -> addMove(from, way, chance));
            }
        }

        private void addMove(int from, Way way, double chance) {
            int[] misses = states.get(from).clone();
            double without = chance;
            for (Guard guard : way.guards) {
                misses[guard.index] = way.cameUp.get(guard.index) ? 0 : misses[guard.index] + 1;
                if (misses[guard.index] == guard.pity) {
                    misses[guard.index] = 0;
                    without *= guard.gives > 1 - NOISE ? 0 : 1 - guard.gives;
                }
            }
            if (without > 0) {
                moves.add(new Move(from, numberOf(misses), without));
            }
            if (moves.size() > MOST_MOVES || (long) states.size() * keys.size() > 10L * MOST_MOVES) {
                throw new Budget.Spent();
            }
        }

        private int numberOf(int[] misses) {
            return numbers.computeIfAbsent(IntBuffer.wrap(misses), absent -> {
                states.add(misses);
                return states.size() - 1;
            });
        }

        /** If the steps run out, it goes on at the rate of the later half of them. */
        Kills follow() {
            long last = Math.max(2, MOST_STEPS / (moves.size() + states.size() + 10));
            double[] now = new double[states.size()];
            double[] next = new double[states.size()];
            now[0] = 1;
            OptionalLong for50 = OptionalLong.empty();
            double without = 1;
            double halfway = 1;
            for (long drops = 1; drops <= last; drops++) {
                Arrays.fill(next, 0);
                without = 0;
                for (Move move : moves) {
                    double moved = now[move.from] * move.chance;
                    next[move.to] += moved;
                    without += moved;
                }
                System.arraycopy(next, 0, now, 0, now.length);
                halfway = drops == last / 2 ? without : halfway;
                for50 = for50.isEmpty() && without <= 0.5 + NOISE ? OptionalLong.of(drops) : for50;
                if (without <= 0.05 + NOISE) {
                    return new Kills(for50, OptionalLong.of(drops), true);
                }
            }
            double decay = StrictMath.log(without / halfway) / (double) (last - last / 2);
            return new Kills(
                    for50.isPresent() ? for50 : dropsUntil(0.5, last, without, decay),
                    dropsUntil(0.05, last, without, decay),
                    false);
        }
    }
}
