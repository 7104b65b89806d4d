package dev.pcg.batch;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assertions.fail;

import dev.pcg.Content;
import dev.pcg.Generator;
import dev.pcg.Listener;
import dev.pcg.Metrics;
import dev.pcg.Progress;
import dev.pcg.Recipe;
import dev.pcg.Recipes;
import dev.pcg.Seed;
import dev.pcg.data.BadInputException;
import dev.pcg.data.DataWriter;
import dev.pcg.level.tunnel.TunnelLevel;
import dev.pcg.level.tunnel.Tunnels;
import java.util.Comparator;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SearchTest {
    private static final Recipe<TunnelLevel> MINES = Tunnels.recipe(0);
    private static final Search<TunnelLevel> ALL = Search.of(MINES, new SeedRange(1, 300));
    private static final List<Metrics> METRICS = LongStream.rangeClosed(1, 300)
            .mapToObj(seed -> MINES.withSeed(seed).generate().metrics())
            .toList();

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 7})
    void anyThreadCountFindsWhatAPlainLoopDoes(int threads) {
        List<Long> wanted = LongStream.rangeClosed(1, 300)
                .filter(seed -> metric(seed, "loops") >= 2 && metric(seed, "routeLength") > 700)
                .boxed()
                .toList();
        Search<TunnelLevel> search = ALL.threads(threads).where("loops>=2").where(" routeLength > 7e2");
        assertTrue(wanted.size() > 20 && wanted.size() < 200);
        assertEquals(wanted, seeds(search.first(1000)));
        assertEquals(wanted.subList(0, 5), seeds(search.first(5)));
        assertEquals(
                wanted.stream()
                        .sorted(Comparator.comparingDouble(seed -> -metric(seed, "rooms")))
                        .limit(9)
                        .toList(),
                seeds(search.most("rooms", 9)));
        assertEquals(
                wanted.stream()
                        .sorted(Comparator.comparingDouble(seed -> metric(seed, "routeLength")))
                        .limit(3)
                        .toList(),
                seeds(search.least("routeLength", 3)));
    }

    @ParameterizedTest
    @CsvSource({"<2,1", "<=2,1 2", "=2,2", "==2,2", "!=2,1 3", ">=2,2 3", "\u22652,2 3", ">2,3"})
    @CsvSource({"=2..,2 3", "=..2,1 2", "=2..2,2", "=-1..2.5,1 2", "= 1.5 .. 3,2 3", "!=2..3,1", "!=..1,2 3"})
    void eachComparisonMeansWhatItSays(String comparison, String loops) {
        assertEquals(
                loops,
                ALL.where("loops" + comparison).measuring("loops").first(300).stream()
                        .map(hit -> "" + (int) hit.get("loops"))
                        .distinct()
                        .sorted()
                        .collect(Collectors.joining(" ")));
    }

    @Test
    void aMetricEqualsTheDigitsThatAnExportShows() {
        String shown =
                Recipes.json(MINES.withSeed(42).generate()).replaceAll("(?s).*\"routeLength\": ([0-9.]+).*", "$1");
        assertEquals(List.of(42L), seeds(ALL.where("routeLength=" + shown).first(5)));
        assertEquals(
                List.of(42L),
                seeds(ALL.where("routeLength=" + shown + ".." + shown).first(5)));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "loop>2|did you mean 'loops'",
                "loops|needs the quotes",
                "loops=3..1|is reversed; write 1..3",
                "loops=..|a range, such as",
                "loops=0...5|a range, such as",
                "loops>1..2|must end in = or !=",
                "loops=1..2..3|must end in a number",
                "1<loops<3|one metric",
                "loops=>2|one of",
                "loops>2,5|must end in a number",
                "loops>NaN|must end in a number"
            })
    void aBadConditionIsRefusedBeforeAnyWork(String condition, String advice) {
        String message = assertThrows(
                        BadInputException.class, () -> ALL.where("rooms>99").where(condition))
                .getMessage();
        assertTrue(message.contains(advice), message);
    }

    @Test
    void onlyTheNamedMetricsAreWorkedOut() {
        record Probe(Recipe<?> recipe) implements Content {
            @Override
            public Metrics metrics() {
                return Metrics.NONE
                        .and("cheap", () -> recipe.seed().bits() % 10)
                        .and("dear", () -> fail("it was not asked for"));
            }

            @Override
            public void write(DataWriter out) {
                fail("nothing needs to be written");
            }
        }
        Generator<Probe> probes = new Generator<>("probe", "", Probe.class, List.of(), List.of()) {
            @Override
            protected Probe generate(Recipe<Probe> recipe, Progress progress) {
                return new Probe(recipe);
            }
        };
        Search<Probe> endless = Search.of(Recipe.of(probes, Seed.of(0)), new SeedRange(1, Long.MAX_VALUE));
        assertEquals(List.of(7L, 17L), seeds(endless.where("cheap=7").first(2)));
        assertThrows(
                CancellationException.class,
                () -> endless.watchedBy(new Listener() {
                            @Override
                            public boolean cancelled() {
                                return true;
                            }
                        })
                        .most("cheap", 1));
    }

    @Test
    void distributionsCountEveryHit() {
        Distribution loops =
                ALL.where("loops<3").measuring("loops").distributions().get(0);
        assertEquals(
                LongStream.rangeClosed(1, 300)
                        .mapToObj(seed -> "" + (int) metric(seed, "loops"))
                        .filter(count -> !count.equals("3"))
                        .collect(Collectors.groupingBy(count -> count, Collectors.counting())),
                loops.histogram().counts());
    }

    @Test
    void barsHaveRoundEnds() {
        assertEquals("{-50 to -1=1, 0 to 49=2}", bars(-1, 0, 49, 999).replaceAll(", 50 to .*", "}"));
        assertEquals("{0.3 to 0.31=2, 0.31 to 0.32=0", bars(0.3, 0.3f, 0.5).substring(0, 30));
        assertEquals("{7=2}", bars(7, 7));
        assertEquals("{}", bars());
    }

    private static String bars(double... values) {
        Distribution spread = new Distribution("x");
        DoubleStream.of(values).forEach(spread::add);
        return spread.histogram().counts().toString();
    }

    private static double metric(long seed, String name) {
        return METRICS.get((int) seed - 1).get(name);
    }

    private static List<Long> seeds(List<Search.Hit> hits) {
        return hits.stream().map(Search.Hit::seed).toList();
    }
}
