package dev.pcg.game.engine.console;

import dev.pcg.data.BadInputException;
import dev.pcg.data.Names;
import dev.pcg.game.engine.variable.Variable;
import dev.pcg.param.ValueType;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Consumer;

/** Runs typed lines, and keeps their history and the log. */
public final class Console {
    private static final int MOST_LINES = 500;

    /** A word to type, and what it does with the rest of the line. */
    private record Word(String help, List<String> choices, Consumer<String> action) {}

    private final Map<String, Word> words = new TreeMap<>();
    private final List<String> log = new ArrayList<>();
    private final List<String> history = new ArrayList<>();
    private int recalled;

    public Console() {
        words.put(
                "help",
                new Word(
                        "List these",
                        List.of(),
                        rest -> words.forEach((name, word) -> print(name + ": " + word.help))));
        words.put("clear", new Word("Empty the log", List.of(), rest -> log.clear()));
    }

    public void add(Variable<?> variable) {
        words.put(variable.name(), new Word(variable.help(), variable.type().choices(), text -> {
            if (!text.isEmpty()) {
                variable.setText(text);
            }
            print(variable.name() + " is " + variable.text());
        }));
    }

    /** Adds a command that takes one value. */
    public <T> void add(String name, ValueType<T> type, String help, Consumer<T> action) {
        words.put(name, new Word(help, type.choices(), text -> action.accept(type.check(type.parse(text)))));
    }

    public void print(String line) {
        log.add(line);
        if (log.size() > MOST_LINES) {
            log.remove(0);
        }
    }

    public List<String> log() {
        return Collections.unmodifiableList(log);
    }

    public void run(String line) {
        if (line.isBlank()) {
            return;
        }
        history.remove(line);
        history.add(line);
        recalled = history.size();
        print("> " + line);
        String[] parts = line.strip().split("\\s+", 2);
        try {
            Names.find("word", parts[0], words.entrySet(), Map.Entry::getKey)
                    .getValue()
                    .action
                    .accept(parts.length > 1 ? parts[1] : "");
        } catch (BadInputException fault) {
            print(String.valueOf(fault.getMessage()));
        }
    }

    /** The line as far as it is certain. If there are several ways on, they are printed. */
    public String complete(String line) {
        int space = line.indexOf(' ');
        Word word = space < 0 ? null : words.get(line.substring(0, space));
        Collection<String> candidates = space < 0 ? words.keySet() : word == null ? List.of() : word.choices;
        String begun = line.substring(space + 1);
        List<String> matches = candidates.stream()
                .filter(name -> name.startsWith(begun))
                .sorted()
                .toList();
        if (matches.isEmpty()) {
            return line;
        }
        String first = matches.get(0);
        if (matches.size() == 1) {
            return line.substring(0, space + 1) + first + (space < 0 ? " " : "");
        }
        print(String.join("   ", matches));
        int shared = Arrays.mismatch(
                first.toCharArray(), matches.get(matches.size() - 1).toCharArray());
        return line.substring(0, space + 1) + first.substring(0, shared);
    }

    /** An earlier line for -1, and a later one for 1. */
    public String recall(int way) {
        recalled = Math.max(0, Math.min(history.size(), recalled + way));
        return recalled == history.size() ? "" : history.get(recalled);
    }
}
