package dev.pcg.game.engine.variable;

import dev.pcg.data.DataNode;
import dev.pcg.data.DataWriter;
import dev.pcg.param.NumberType;
import dev.pcg.param.ValueType;
import java.util.List;

/** A named value with a type, which the console, the options and the settings file all go by. */
public final class Variable<T> {
    private final String name;
    private final ValueType<T> type;
    private final String help;
    private T value;
    private T kept;
    private boolean isUnsaved;

    Variable(String name, ValueType<T> type, T usual, String help) {
        this.name = name;
        this.type = type;
        this.help = help;
        value = usual;
        kept = usual;
    }

    public String name() {
        return name;
    }

    public String help() {
        return help;
    }

    public ValueType<T> type() {
        return type;
    }

    public T get() {
        return value;
    }

    public boolean isOn() {
        return value.equals(Switch.ON);
    }

    public String text() {
        return type.format(value);
    }

    public void set(T newValue) {
        value = type.check(newValue);
        kept = value;
        isUnsaved = true;
    }

    public void setText(String text) {
        set(type.parse(text));
    }

    /** Sets it without changing what is stored. */
    public void override(String text) {
        value = type.check(type.parse(text));
    }

    /** Goes to the next or the previous choice, or a twentieth of the way along a range. */
    public void nudge(int way) {
        if (type instanceof NumberType range) {
            double moved = Double.parseDouble(text()) + way * (range.max() - range.min()) / 20;
            setText(NumberType.text(Math.max(range.min(), Math.min(range.max(), moved))));
        } else {
            List<String> choices = type.choices();
            setText(choices.get(Math.floorMod(choices.indexOf(text()) + way, choices.size())));
        }
    }

    /** If it has been set since it was last saved, gives its value to the variable of the same name elsewhere. */
    public void passChangeTo(Variable<?> twin) {
        if (isUnsaved) {
            twin.keep(kept);
        }
    }

    public void markSaved() {
        isUnsaved = false;
    }

    @SuppressWarnings("unchecked") // The same name has the same type.
    private void keep(Object stored) {
        kept = (T) stored;
    }

    public void write(DataWriter out) {
        type.write(kept, out.name(name));
    }

    /** Checks a stored value now, and returns the step that takes it. */
    public Runnable read(DataNode node) {
        T stored = type.load(node);
        return () -> set(stored);
    }
}
