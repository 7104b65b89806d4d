package dev.pcg.viewer.tool;

import dev.pcg.gl.Input;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntPredicate;
import java.util.function.Supplier;

/** The keys: one table, which both acts on them and lists them. */
public final class Shortcuts {
    private record Shortcut(int key, boolean control, Runnable action) {}

    private final List<Shortcut> all = new ArrayList<>();
    private final Map<Character, Runnable> signs = new LinkedHashMap<>();
    private final Map<String, Supplier<String>> help = new LinkedHashMap<>();

    /** Starts a line of help, for the keys that are added next. */
    public Shortcuts explain(String keys, String meaning) {
        return explain(keys, () -> meaning);
    }

    /** For a meaning that names keys by the layout, which may change. */
    public Shortcuts explain(String keys, Supplier<String> meaning) {
        help.put(keys, meaning);
        return this;
    }

    public Shortcuts on(int key, Runnable action) {
        all.add(new Shortcut(key, false, action));
        return this;
    }

    public Shortcuts onControl(int key, Runnable action) {
        all.add(new Shortcut(key, true, action));
        return this;
    }

    /** For punctuation, which some layouts have only with Shift. */
    public Shortcuts onTyped(char sign, Runnable action) {
        signs.put(sign, action);
        return this;
    }

    public List<Map.Entry<String, String>> help() {
        return help.entrySet().stream()
                .map(line -> Map.entry(line.getKey(), line.getValue().get()))
                .toList();
    }

    /** Without Control, a key does nothing here if its place on the keyboard is in other use. */
    public void apply(Input input, IntPredicate isTaken) {
        if (!isTaken.test(input.typedPlace())) {
            input.typed()
                    .chars()
                    .forEach(sign -> signs.getOrDefault((char) sign, () -> {}).run());
        }
        if (input.control() || !isTaken.test(input.place())) {
            all.stream()
                    .filter(each -> each.key == input.key() && each.control == input.control())
                    .forEach(each -> each.action.run());
        }
    }
}
