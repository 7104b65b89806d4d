package dev.pcg.cli.link;

import java.io.Serializable;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.function.BiFunction;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.DoubleSupplier;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.function.IntToDoubleFunction;
import java.util.function.LongSupplier;
import java.util.function.Supplier;
import java.util.function.ToDoubleFunction;
import java.util.function.ToIntFunction;
import java.util.function.ToLongFunction;

/** Every kind of lambda and of record component. It uses nothing but the JDK, so it can be loaded by itself. */
public final class Specimens implements Callable<List<Object>> {
    private interface Named {
        private String secret() {
            return "secret";
        }

        default Supplier<String> name() {
            return this::secret;
        }
    }

    private static final class Nested implements Named {
        private final long size;

        private Nested(long size) {
            this.size = size;
        }

        private long size() {
            return size;
        }
    }

    private record Empty() {}

    private record All(boolean z, byte b, char c, short s, int i, long j, float f, double d, Object o) {}

    private final List<Object> results = new ArrayList<>();

    /** Gives the class of a lambda, and then everything that must stay the same. */
    @Override
    public List<Object> call() {
        Runnable nothing = () -> {};
        results.add(nothing.getClass());
        capture(1L << 40, 0.5, "text", 'c');
        convert();
        compareRecords();
        return results;
    }

    private void capture(long wide, double real, String text, char letter) {
        IntFunction<String> all = number -> wide + " " + real + text + letter + number + results.size();
        Supplier<Supplier<String>> twice = () -> () -> text;
        Function<Long, Nested> constructor = Nested::new;
        Nested nested = constructor.apply(wide);
        LongSupplier bound = nested::size;
        IntFunction<int[]> array = int[]::new;
        Supplier<String> serializable = (Supplier<String> & Serializable) () -> text;
        results.addAll(List.of(all.apply(3), twice.get().get(), bound.getAsLong(), array.apply(2).length));
        results.addAll(List.of(nested.name().get(), serializable.get(), serializable instanceof Serializable));
    }

    @SuppressWarnings("unchecked") // A wrong argument must still be refused.
    private void convert() {
        IntToDoubleFunction widens = Math::sqrt;
        IntFunction<String> boxes = "%s"::formatted;
        IntFunction<Optional<Object>> boxesToObject = Optional::of;
        Function<Integer, String> unboxesAndWidens = Long::toBinaryString;
        ToIntFunction<Character> letter = Integer::bitCount;
        ToLongFunction<String> widensResult = String::length;
        ToDoubleFunction<String> unboxesResult = Integer::valueOf;
        DoubleSupplier unboxesErased = Optional.of(1.5f)::get;
        BooleanSupplier truth = Optional.of(true)::get;
        BiFunction<String, Integer, Object> boxesResult = CharSequence::charAt;
        Consumer<Nested> dropsResult = Nested::size;
        dropsResult.accept(new Nested(1));
        results.addAll(List.of(widens.applyAsDouble(2), boxes.apply(7), boxesToObject.apply(7)));
        results.addAll(List.of(unboxesAndWidens.apply(-1), letter.applyAsInt('g'), widensResult.applyAsLong("four")));
        results.addAll(List.of(unboxesResult.applyAsDouble("12"), unboxesErased.getAsDouble(), truth.getAsBoolean()));
        results.add(boxesResult.apply("abc", 1));
        try {
            results.add(((Function<Object, ?>) (Function<?, ?>) unboxesAndWidens).apply(1L));
        } catch (ClassCastException refused) {
            results.add("refused");
        }
    }

    private void compareRecords() {
        List<Object> values = new ArrayList<>(List.of(new Empty(), new Empty(), "no record"));
        for (int odd = -2; odd < 11; odd++) {
            values.add(new All(
                    odd == 0,
                    (byte) (odd == 1 ? -1 : 1),
                    odd == 2 ? '\uFFFF' : 'a',
                    (short) (odd == 3 ? -3 : 3),
                    odd == 4 ? -4 : 4,
                    odd == 5 ? 1L << 40 : 0,
                    odd == 6 ? -0f : 0f,
                    odd == 7 ? 7 : Double.NaN,
                    odd == 8 ? null : List.of(odd == 9)));
        }
        for (Object one : values) {
            results.addAll(List.of(one.hashCode(), one.toString(), Objects.equals(one, null)));
            values.forEach(other -> results.add(one.equals(other)));
        }
    }
}
