package dev.pcg.param;

import dev.pcg.data.BadInputException;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Supplier;

/**
 * One parameter of a generator.
 *
 * @param <T> what the generator makes, so that another generator's parameter does not compile
 * @param <V> the type of its values
 */
@SuppressWarnings("UnusedTypeParameter") // T only ties a parameter to its generator.
public final class Param<T, V> {
    private final String name;
    private final ValueType<V> type;
    private final V defaultValue;
    private final String unit;
    private final String help;
    private final Optional<V> earlierValue;

    private Param(String name, ValueType<V> type, V defaultValue, String unit, String help, Optional<V> earlierValue) {
        this.name = name;
        this.type = type;
        this.defaultValue = defaultValue;
        this.unit = unit;
        this.help = help;
        this.earlierValue = earlierValue;
    }

    /** A parameter with no unit. Its name, such as {@code turn-cost}, is both its flag and its key in recipes. */
    public static <T, V> Param<T, V> of(String name, ValueType<V> type, V defaultValue, String help) {
        return of(name, type, defaultValue, "", help);
    }

    public static <T, V> Param<T, V> of(String name, ValueType<V> type, V defaultValue, String unit, String help) {
        return new Param<>(name, type, type.check(defaultValue), unit, help, Optional.empty());
    }

    /**
     * Marks a parameter that a released generator has gained. A recipe that was saved without it gets this value, which
     * must give what the generator gave before; any other recipe gets the default.
     *
     * <pre>{@code
     * Param.<Tower, Integer>of("windows", new IntType(0, 9), 4, "Windows on each floor").absentAs(0)
     * }</pre>
     */
    public Param<T, V> absentAs(V earlier) {
        return new Param<>(name, type, defaultValue, unit, help, Optional.of(check(earlier)));
    }

    /** What {@link #absentAs} was given; empty if the generator has always had this parameter. */
    public Optional<V> earlierValue() {
        return earlierValue;
    }

    public String name() {
        return name;
    }

    public ValueType<V> type() {
        return type;
    }

    public V defaultValue() {
        return defaultValue;
    }

    /** Such as "m" or "cells"; empty for counts and shares. */
    public String unit() {
        return unit;
    }

    public String help() {
        return help;
    }

    /** The default as it would be typed. */
    public String defaultText() {
        return type.format(defaultValue);
    }

    /** The value of some typed text. */
    public V parse(String text) {
        return blame(() -> type.check(type.parse(text.strip())));
    }

    /** Returns the value if it is admitted, and otherwise throws a {@link ParamException}. */
    public V check(V value) {
        return blame(() -> type.check(Objects.requireNonNull(value, name)));
    }

    private V blame(Supplier<V> attempt) {
        try {
            return attempt.get();
        } catch (BadInputException fault) {
            throw new ParamException(this, String.valueOf(fault.getMessage()));
        }
    }

    @Override
    public String toString() {
        return name;
    }
}
