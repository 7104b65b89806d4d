package dev.pcg.game.engine.variable;

import dev.pcg.param.ChoiceType;
import dev.pcg.param.NumberType;
import dev.pcg.param.ValueType;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** A list of variables, each declared in one line. */
public final class Variables {
    private final List<Variable<?>> all = new ArrayList<>();

    public Variable<Switch> flag(String name, Switch usual, String help) {
        return add(name, Switch.TYPE, usual, help);
    }

    public Variable<Double> number(String name, double min, double max, double usual, String help) {
        return add(name, new NumberType(min, max), usual, help);
    }

    public <E extends Enum<E>> Variable<E> choice(String name, E usual, String help) {
        return add(name, ChoiceType.of(usual.getDeclaringClass()), usual, help);
    }

    public List<Variable<?>> all() {
        return Collections.unmodifiableList(all);
    }

    private <T> Variable<T> add(String name, ValueType<T> type, T usual, String help) {
        Variable<T> variable = new Variable<>(name, type, usual, help);
        all.add(variable);
        return variable;
    }
}
