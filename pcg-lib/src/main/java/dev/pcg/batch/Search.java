package dev.pcg.batch;

import static dev.pcg.internal.Lists.toReadOnlyList;

import dev.pcg.Content;
import dev.pcg.Listener;
import dev.pcg.Metrics;
import dev.pcg.Progress;
import dev.pcg.Recipe;
import dev.pcg.data.BadInputException;
import dev.pcg.data.Names;
import dev.pcg.internal.Lazy;
import dev.pcg.param.IntType;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeSet;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * Looks through a range of seeds for content that meets some conditions. Only the metrics that are named are worked
 * out, memory does not grow with the range, and the thread count changes nothing but the time. It is immutable.
 *
 * <pre>{@code
 * List<Search.Hit> hits = Search.of(Tunnels.recipe(0), new SeedRange(1, 1_000_000))
 *         .where("loops>=2").where("routeLength>300").first(10);
 * }</pre>
 *
 * @param <T> what the recipe makes
 */
public final class Search<T extends Content> {
    /** The most hits that a list may hold. {@link #forEach} has no limit. */
    public static final int MOST_HITS = 1_000_000;

    /**
     * A seed that meets every condition.
     *
     * @param metrics those asked for with {@link Search#measuring}, in that order, and any that it was ranked by
     */
    public record Hit(long seed, Map<String, Double> metrics) {
        public double get(String metric) {
            return Names.find("measured metric", metric, metrics.entrySet(), Map.Entry::getKey)
                    .getValue();
        }
    }

    private final Recipe<T> recipe;
    private final SeedRange seeds;
    /** One seed's metrics, to check names against before the work starts. */
    private final Lazy<Metrics> sample;

    private Predicate<T> wanted = content -> true;
    private List<String> measured = List.of();
    private int threads = Runtime.getRuntime().availableProcessors();
    private Listener listener = Listener.NONE;

    private Search(Recipe<T> recipe, SeedRange seeds, Lazy<Metrics> sample) {
        this.recipe = recipe;
        this.seeds = seeds;
        this.sample = sample;
    }

    /** A search in which every seed matches, so far. The recipe's own seed plays no part. */
    public static <T extends Content> Search<T> of(Recipe<T> recipe, SeedRange seeds) {
        return new Search<>(
                recipe.check(),
                seeds,
                new Lazy<>(() -> recipe.withSeed(seeds.first()).generate().metrics()));
    }

    /** The metrics that can be named. */
    public List<String> metricNames() {
        return sample.get().names();
    }

    /**
     * Adds a condition: a metric, one of {@code < <= = != >= >}, and a number. After {@code =} or {@code !=} the number
     * may be a range that includes its ends, such as {@code 2..5}, {@code 2..} or {@code ..5}. Conditions are tested in
     * the order given.
     */
    public Search<T> where(String condition) {
        MetricCondition parsed = MetricCondition.parse(condition);
        checkName(parsed.metric());
        return where(content -> parsed.holds(content.metrics()));
    }

    /** Adds any other condition. It is called from several threads at once. */
    public Search<T> where(Predicate<? super T> condition) {
        return with(copy -> copy.wanted = wanted.and(condition));
    }

    /** Has each hit carry these metrics too. */
    public Search<T> measuring(String... metrics) {
        Stream.of(metrics).forEach(this::checkName);
        return with(copy -> copy.measured =
                Stream.concat(measured.stream(), Stream.of(metrics)).distinct().collect(toReadOnlyList()));
    }

    /** By default there is one for each core. */
    public Search<T> threads(int count) {
        return with(copy -> copy.threads = count);
    }

    /** The listener hears what share of the range is done, on the caller's thread, and may cancel. */
    public Search<T> watchedBy(Listener watcher) {
        return with(copy -> copy.listener = watcher);
    }

    /** Hands over the hits in seed order, on the caller's thread, until the receiver returns false. */
    public void forEach(Predicate<? super Hit> receiver) {
        Progress progress = new Progress(listener);
        AtomicLong tried = new AtomicLong();
        Batch.run(seeds, threads, this::attempt, hit -> {
            progress.report(tried.incrementAndGet(), seeds.count());
            return hit.isEmpty() || receiver.test(hit.get());
        });
    }

    /** The lowest seeds that match. It stops as soon as it has them. */
    public List<Hit> first(int limit) {
        checkLimit(limit);
        List<Hit> hits = new ArrayList<>();
        forEach(hit -> hits.add(hit) && hits.size() < limit);
        return hits;
    }

    /** The hits in the whole range with the most of a metric, best first. The lower seed wins a tie. */
    public List<Hit> most(String metric, int limit) {
        return measuring(metric).best(Comparator.comparingDouble(hit -> -hit.get(metric)), limit);
    }

    /** The same for the least of a metric. */
    public List<Hit> least(String metric, int limit) {
        return measuring(metric).best(Comparator.comparingDouble(hit -> hit.get(metric)), limit);
    }

    /** How each measured metric is spread over the hits; with none measured, every metric. */
    public List<Distribution> distributions() {
        Search<T> search = measured.isEmpty() ? measuring(metricNames().toArray(new String[0])) : this;
        List<Distribution> all = search.measured.stream().map(Distribution::new).collect(toReadOnlyList());
        search.forEach(hit -> {
            all.forEach(each -> each.add(hit.get(each.name())));
            return true;
        });
        return all;
    }

    private Optional<Hit> attempt(long seed) {
        T content = recipe.withSeed(seed).generate();
        if (!wanted.test(content)) {
            return Optional.empty();
        }
        Metrics metrics = measured.isEmpty() ? Metrics.NONE : content.metrics();
        Map<String, Double> values = new LinkedHashMap<>();
        measured.forEach(name -> values.put(name, metrics.get(name)));
        return Optional.of(new Hit(seed, Collections.unmodifiableMap(values)));
    }

    private List<Hit> best(Comparator<Hit> betterFirst, int limit) {
        checkLimit(limit);
        TreeSet<Hit> best = new TreeSet<>(betterFirst.thenComparingLong(Hit::seed));
        forEach(hit -> {
            best.add(hit);
            if (best.size() > limit) {
                best.pollLast();
            }
            return true;
        });
        return List.copyOf(best);
    }

    private void checkName(String metric) {
        if (!metricNames().contains(metric)) {
            throw new BadInputException(Names.unknown("metric", metric, metricNames()));
        }
    }

    private static void checkLimit(int limit) {
        new IntType(1, MOST_HITS).check(limit);
    }

    private Search<T> with(Consumer<Search<T>> change) {
        Search<T> copy = new Search<>(recipe, seeds, sample);
        copy.wanted = wanted;
        copy.measured = measured;
        copy.threads = threads;
        copy.listener = listener;
        change.accept(copy);
        return copy;
    }
}
