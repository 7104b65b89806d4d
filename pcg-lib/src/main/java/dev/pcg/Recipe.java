package dev.pcg;

import static dev.pcg.internal.Lists.toReadOnlyList;

import dev.pcg.data.BadInputException;
import dev.pcg.data.DataWriter;
import dev.pcg.data.Names;
import dev.pcg.internal.Lazy;
import dev.pcg.param.IntRange;
import dev.pcg.param.Param;
import dev.pcg.param.Preset;
import dev.pcg.param.Settings;
import dev.pcg.param.Values;
import java.util.List;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/**
 * A generator, a seed and parameter values: all that it takes to make the same content again, anywhere. Recipes are
 * immutable. Values that you set win over the preset, whatever the order of the calls.
 *
 * <pre>{@code
 * Level mine = Tunnels.recipe(42).with(Tunnels.ROOMS, 12).with(Tunnels.KEYS, 2).generate();
 * }</pre>
 *
 * @param <T> what it makes
 */
public final class Recipe<T extends Content> {
    private final Generator<T> generator;
    private final Seed seed;
    private final Values<T> preset;
    private final Values<T> chosen;
    /** Shared by recipes that differ only in seed, so a batch applies the rules once. */
    private final Lazy<Values<T>> fitted;

    private Recipe(Generator<T> generator, Seed seed, Values<T> preset, Values<T> chosen, Lazy<Values<T>> fitted) {
        this.generator = generator;
        this.seed = seed;
        this.preset = preset;
        this.chosen = chosen;
        this.fitted = fitted;
    }

    /** A recipe with every parameter at its default. */
    public static <T extends Content> Recipe<T> of(Generator<T> generator, Seed seed) {
        return of(generator, seed, Values.none(), Values.none());
    }

    private static <T extends Content> Recipe<T> of(
            Generator<T> generator, Seed seed, Values<T> preset, Values<T> chosen) {
        return new Recipe<>(generator, seed, preset, chosen, new Lazy<>(() -> {
            Settings<T> settings = new Settings<>(preset, chosen);
            generator.fit(settings);
            return settings.values();
        }));
    }

    /** Takes its defaults from a preset, in place of any earlier one. */
    public Recipe<T> preset(String name) {
        return of(
                generator,
                seed,
                Names.find("preset", name, generator.presets(), Preset::name).values(),
                chosen);
    }

    /** Sets a parameter; a value outside its range throws a {@link dev.pcg.param.ParamException}. */
    public <V> Recipe<T> with(Param<T, V> param, V value) {
        return of(generator, seed, preset, chosen.with(param, value));
    }

    /** Sets a range to exactly one number. */
    public Recipe<T> with(Param<T, IntRange> param, int exactly) {
        return with(param, IntRange.of(exactly));
    }

    public Recipe<T> with(Param<T, Double> param, double value) {
        return this.<Double>with(param, Double.valueOf(value));
    }

    public Recipe<T> withSeed(Seed other) {
        return new Recipe<>(generator, other, preset, chosen, fitted);
    }

    public Recipe<T> withSeed(long other) {
        return withSeed(Seed.of(other));
    }

    /**
     * The recipe at a place, from 0, in the endless sequence that this one's seed starts: the levels of one run. The
     * first is this one, any can be had without those before it, and neighbouring seeds share none.
     */
    public Recipe<T> nth(long place) {
        return place == 0 ? this : withSeed(seed.child("sequence").child(place));
    }

    /** {@link #nth} for 0, 1, 2 and so on. */
    public Stream<Recipe<T>> sequence() {
        return LongStream.iterate(0, place -> place + 1).mapToObj(this::nth);
    }

    public Generator<T> generator() {
        return generator;
    }

    /** This recipe with its type known, as after reading one from a file. Another kind of recipe is bad input. */
    @SuppressWarnings("unchecked") // The generator's type is checked.
    public <U extends Content> Recipe<U> as(Class<U> type) {
        if (generator.type() != type) {
            throw new BadInputException("a recipe for " + generator.id() + " makes no " + type.getSimpleName());
        }
        return (Recipe<U>) this;
    }

    public Seed seed() {
        return seed;
    }

    /** The value that generation uses, after defaults were fitted to what was set. */
    public <V> V get(Param<T, V> param) {
        return fitted.get().get(param);
    }

    /** Every value that generation uses. */
    public Values<T> values() {
        return fitted.get();
    }

    /** What was set, and the preset's values beneath that. Unlike {@link #values}, it is there when they conflict. */
    public Values<T> unfittedValues() {
        return chosen.over(preset);
    }

    /** Whether every parameter was set, as in a saved recipe, which leaves a preset nothing to change. */
    public boolean setsEveryParam() {
        return generator.params().stream().allMatch(chosen::has);
    }

    /** Throws a {@link dev.pcg.param.ParamException} if the values cannot work together. The seed plays no part. */
    public Recipe<T> check() {
        fitted.get();
        return this;
    }

    /** Throws a {@link dev.pcg.param.ParamException} if the content would be too large to mesh in one piece. */
    public void checkMeshBudget() {
        generator.checkMeshBudget(this);
    }

    public T generate() {
        return generate(Listener.NONE);
    }

    public T generate(Listener listener) {
        return generator.generate(check(), new Progress(listener));
    }

    /** Writes every parameter, so that a later change of a default cannot alter what a saved recipe gives. */
    public void write(DataWriter out) {
        write(generator.params(), out);
    }

    /**
     * Writes this as a part of some content, such as the model of a system's planet. Parameters at their
     * {@linkplain Param#absentAs earlier value} are left out, so that gaining one does not change that content's hash.
     */
    public void writeAsContent(DataWriter out) {
        write(
                generator.params().stream()
                        .filter(param -> !isAtEarlierValue(param))
                        .collect(toReadOnlyList()),
                out);
    }

    private <V> boolean isAtEarlierValue(Param<T, V> param) {
        return param.earlierValue().filter(get(param)::equals).isPresent();
    }

    private void write(List<Param<T, ?>> params, DataWriter out) {
        out.beginObject().name("generator").value(generator.id());
        out.name("revision").value(generator.revision());
        out.name("seed").value(seed.toString());
        out.name("params");
        fitted.get().write(params, out);
        out.endObject();
    }

    @Override
    public String toString() {
        return generator.id() + " seed " + seed + " " + unfittedValues();
    }
}
