package dev.pcg.item.odds;

import java.util.Arrays;
import java.util.BitSet;
import java.util.function.BiConsumer;
import java.util.stream.IntStream;

/**
 * The odds of drawing by weight without replacement.
 *
 * <p>Give each runner a clock that rings after an exponentially distributed time, at a rate of its weight. The order in which
 * they ring is the order of the draws. At any one time the runners are independent, so the chance that just some k have rung
 * is a product, and the next then rings at the rate of the rest. Integrating that over time gives the chance that they are
 * the first k. Over the logarithm of time the integrand is smooth and dies away at both ends, so the trapezoid rule is right
 * to about twelve digits with some hundred steps, where listing the subsets would take for ever.
 */
final class Race {
    /** Two or more runners have next to no chance of ringing before this, in units of the time of the first. */
    private static final double EARLIEST = 1e-5;
    /** Nor of waiting for longer than this, in units of the time of the slowest. */
    private static final double LATEST = 36;

    private static final double WIDEST_STEP = 0.22;
    /** Weights further apart than this are raced as if they were not. */
    private static final double LEAST_SHARE = 1e-100;
    /** An exponential costs about as much as this many steps of arithmetic. */
    private static final int STEPS_PER_CLOCK = 30;

    private final double[] weights;
    private final int most;
    private final Budget budget;
    private final double step;
    /** For each node of the integral, the stretch of time that it stands for. */
    private final double[] widths;
    /** By node and then by runner, made on first use: the chances that it has rung, and that it has not. */
    private final double[][] rung;

    private final double[][] silent;

    /** A race among runners, of which those of weight 0 take no part, for up to so many draws. */
    Race(double[] weights, int most, Budget budget) {
        double total = Arrays.stream(weights).reduce(0, Double::sum);
        this.weights = Arrays.stream(weights)
                .map(weight -> weight > 0 ? Math.max(LEAST_SHARE, weight / total) : 0)
                .toArray();
        this.most = most;
        this.budget = budget;
        double lightest =
                Arrays.stream(this.weights).filter(weight -> weight > 0).min().orElse(1);
        // The more draws there are, the narrower the integrand's peak.
        step = Math.min(WIDEST_STEP, 0.55 / Math.sqrt(most + 1.0));
        double first = StrictMath.log(EARLIEST);
        int nodes = (int) Math.ceil((StrictMath.log((LATEST + most) / lightest) - first) / step);
        widths = new double[most > 1 ? nodes : 0];
        Arrays.setAll(widths, node -> step * StrictMath.exp(first + node * step));
        rung = new double[widths.length][];
        silent = new double[widths.length][];
    }

    /**
     * For each runner, the chance that it is drawn.
     *
     * @param draws the chance of each number of draws, from 0; they need not add up to 1
     * @param absent runners that take no part
     */
    double[] chances(double[] draws, BitSet absent) {
        int[] field = field(absent);
        double[] chances = new double[weights.length];
        double total = weightOf(field);
        double[] raced = new double[Math.max(1, Math.min(draws.length, field.length))];
        for (int k = 1; k < draws.length; k++) {
            if (k > 1 && k < field.length) {
                raced[k] = draws[k];
                continue;
            }
            for (int runner : field) {
                chances[runner] += k >= field.length ? draws[k] : draws[k] * weights[runner] / total;
            }
        }
        budget.spend((long) draws.length * weights.length);
        if (Arrays.stream(raced).anyMatch(chance -> chance > 0)) {
            addRaced(field, raced, chances);
        }
        return chances;
    }

    /** The mean, over so many draws, of the product of the factors of the runners that are drawn. */
    double meanProduct(int draws, double[] factors) {
        int[] field = field(new BitSet());
        if (draws == 0 || draws >= field.length) {
            return draws == 0
                    ? 1
                    : Arrays.stream(field)
                            .mapToDouble(runner -> factors[runner])
                            .reduce(1, (a, b) -> a * b);
        }
        if (draws == 1) {
            return Arrays.stream(field)
                    .mapToDouble(runner -> weights[runner] * factors[runner])
                    .reduce(0, Double::sum);
        }
        budget.spend(2L * rung.length * field.length * draws);
        double sum = 0;
        for (int node = 0; node < rung.length; node++) {
            double[] state = start(draws + 1);
            for (int runner : field) {
                advance(state, node, runner, factors[runner]);
            }
            sum += widths[node] * state[2 * draws + 1];
        }
        return sum;
    }

    /** Tells of each set of the watched runners that can be drawn, with its chance for each number of draws from 0. */
    void forEachSet(BitSet watched, BitSet absent, BiConsumer<BitSet, double[]> visit) {
        int[] field = field(absent);
        Sets sets = new Sets(
                Arrays.stream(field).filter(watched::get).toArray(),
                Arrays.stream(field).filter(runner -> !watched.get(runner)).toArray(),
                visit);
        sets.extend(new BitSet(), 0);
    }

    private final class Sets {
        private final int[] watched;
        private final int[] others;
        private final BiConsumer<BitSet, double[]> visit;
        /** For each node, the state after the runners that are not watched; none if no race is needed. */
        private final double[][] background;

        Sets(int[] watched, int[] others, BiConsumer<BitSet, double[]> visit) {
            this.watched = watched;
            this.others = others;
            this.visit = visit;
            boolean races = most > 1 && watched.length > 0 && watched.length + others.length > 2;
            background = new double[races ? rung.length : 0][];
            budget.spend(2L * background.length * others.length * most);
            for (int node = 0; node < background.length; node++) {
                background[node] = start(most + 1);
                for (int runner : others) {
                    advance(background[node], node, runner, 1);
                }
            }
        }

        void extend(BitSet set, int from) {
            visit.accept(set, chancesOf(set));
            for (int i = from; i < watched.length && set.cardinality() < most; i++) {
                BitSet more = (BitSet) set.clone();
                more.set(watched[i]);
                extend(more, i + 1);
            }
        }

        private double[] chancesOf(BitSet set) {
            budget.spend(
                    (background.length + 1L) * (2L * watched.length + most) + others.length + Budget.STEPS_PER_OBJECT);
            int size = set.cardinality();
            int runners = watched.length + others.length;
            double[] chances = new double[most + 1];
            if (watched.length == 0) {
                Arrays.fill(chances, 1);
                return chances;
            }
            for (int node = 0; node < background.length; node++) {
                double just = widths[node];
                double waiting = 0;
                clock(node);
                for (int runner : watched) {
                    just *= set.get(runner) ? rung[node][runner] : silent[node][runner];
                    waiting += set.get(runner) ? 0 : weights[runner];
                }
                for (int k = Math.max(2, size); k <= most; k++) {
                    chances[k] +=
                            just * (waiting * background[node][2 * (k - size)] + background[node][2 * (k - size) + 1]);
                }
            }
            chances[0] = size == 0 ? 1 : 0;
            if (most > 0 && size <= 1) {
                chances[1] = (size == 0 ? weightOf(others) : weights[set.nextSetBit(0)])
                        / (weightOf(others) + weightOf(watched));
            }
            for (int k = runners; k <= most; k++) {
                chances[k] = size == watched.length ? 1 : 0;
            }
            return chances;
        }
    }

    /** One pass over the runners and one back give every runner's share of the integral, as in backpropagation. */
    private void addRaced(int[] field, double[] draws, double[] chances) {
        budget.spend(5L * rung.length * field.length * draws.length);
        int length = 2 * draws.length;
        // The state before each runner, one after another.
        double[] before = new double[(field.length + 1) * length];
        before[0] = 1;
        double[] back = new double[2 * draws.length + 2];
        for (int node = 0; node < rung.length; node++) {
            clock(node);
            double[] hasRung = rung[node];
            double[] isSilent = silent[node];
            for (int i = 0; i < field.length; i++) {
                int runner = field[i];
                advance(
                        before,
                        i * length,
                        (i + 1) * length,
                        length,
                        hasRung[runner],
                        isSilent[runner],
                        weights[runner]);
            }
            for (int k = 0; k < draws.length; k++) {
                back[2 * k] = 0;
                back[2 * k + 1] = widths[node] * draws[k];
            }
            for (int i = field.length - 1; i >= 0; i--) {
                double yes = hasRung[field[i]];
                double no = isSilent[field[i]];
                double weight = weights[field[i]];
                double share = 0;
                for (int j = 0, at = i * length; j < length; j += 2, at += 2) {
                    share += back[j + 2] * before[at] + back[j + 3] * before[at + 1];
                    back[j] = no * (back[j] + weight * back[j + 1]) + yes * back[j + 2];
                    back[j + 1] = no * back[j + 1] + yes * back[j + 3];
                }
                chances[field[i]] += yes * share;
            }
        }
    }

    private void advance(double[] state, int node, int runner, double factor) {
        clock(node);
        advance(state, 0, 0, state.length, rung[node][runner] * factor, silent[node][runner], weights[runner]);
    }

    /**
     * Takes one more runner into a state, which goes from one place in an array to another, or to the same. For each count
     * of runners that have rung, a state holds its chance, and then that times the weight which is still to ring.
     */
    private static void advance(double[] states, int from, int to, int length, double yes, double no, double weight) {
        double fewer = 0;
        double fewerWaiting = 0;
        for (int j = 0; j < length; j += 2) {
            double chance = states[from + j];
            double waiting = states[from + j + 1];
            states[to + j] = no * chance + yes * fewer;
            states[to + j + 1] = no * (waiting + weight * chance) + yes * fewerWaiting;
            fewer = chance;
            fewerWaiting = waiting;
        }
    }

    private void clock(int node) {
        if (rung[node] != null) {
            return;
        }
        int steps = STEPS_PER_CLOCK * weights.length;
        budget.spend(steps);
        rung[node] = new double[weights.length];
        silent[node] = new double[weights.length];
        double time = widths[node] / step;
        for (int runner = 0; runner < weights.length; runner++) {
            if (weights[runner] == 0) {
                continue;
            }
            // Whichever of the two is small must not come from a subtraction.
            double rings = weights[runner] * time;
            double small = rings < 1 ? -StrictMath.expm1(-rings) : StrictMath.exp(-rings);
            rung[node][runner] = rings < 1 ? small : 1 - small;
            silent[node][runner] = rings < 1 ? 1 - small : small;
        }
    }

    private static double[] start(int counts) {
        double[] state = new double[2 * counts];
        state[0] = 1;
        return state;
    }

    private int[] field(BitSet absent) {
        return IntStream.range(0, weights.length)
                .filter(runner -> weights[runner] > 0 && !absent.get(runner))
                .toArray();
    }

    private double weightOf(int[] runners) {
        double sum = 0;
        for (int runner : runners) {
            sum += weights[runner];
        }
        return sum;
    }
}
