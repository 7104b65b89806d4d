package dev.pcg.item.check;

import dev.pcg.data.Names;
import dev.pcg.item.Items;
import dev.pcg.item.Span;
import dev.pcg.item.roll.Decimals;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Function;

/** The errors found so far in one table, and the tests of single values that all its parts share. */
final class Errors {
    private static final double LARGEST_NUMBER = 1e5;
    private static final double LARGEST_WEIGHT = 1e12;

    final List<Finding> findings = new ArrayList<>();

    <T> Set<String> ids(String section, List<T> entries, Function<T, String> idOf) {
        Set<String> ids = new LinkedHashSet<>();
        each(List.of(section), entries, (entry, at) -> {
            String id = idOf.apply(entry);
            boolean usable = !id.isBlank() && !id.equals(Items.ANY);
            if (!usable || !ids.add(id)) {
                require(
                        false,
                        Finding.path(at, "id"),
                        usable
                                ? "the id " + Names.quote(id) + " is used twice"
                                : "an id must be a word other than 'any'");
            }
        });
        return ids;
    }

    void checkChances(double weight, Span levels, List<Object> at) {
        require(weight >= 0 && weight <= LARGEST_WEIGHT, Finding.path(at, "weight"), "a weight is from 0 to 1e12");
        require(
                levels.min() <= levels.max(),
                Finding.path(at, "minLevel"),
                "the levels are reversed: minLevel is above maxLevel");
    }

    void checkCount(Span count, int most, List<Object> at) {
        checkOrder(count, at);
        require(
                count.isWhole() && count.min() >= 0 && count.max() <= most,
                at,
                "a count is a whole number from 0 to " + most);
    }

    void checkSpan(Span span, List<Object> at) {
        checkNumber(Math.max(Math.abs(span.min()), Math.abs(span.max())), at);
        checkOrder(span, at);
    }

    private void checkOrder(Span span, List<Object> at) {
        if (span.min() > span.max()) {
            require(
                    false,
                    at,
                    "the range is reversed; write [" + Decimals.text(span.max()) + ", " + Decimals.text(span.min())
                            + "]");
        }
    }

    void checkNumber(double value, List<Object> at) {
        require(Math.abs(value) <= LARGEST_NUMBER, at, "a value is from -100000 to 100000");
    }

    void referToAll(String what, List<String> names, Set<String> known, List<Object> at) {
        each(at, names, (name, place) -> refer(what, name, known, place));
    }

    void refer(String what, String name, Set<String> known, List<Object> at) {
        if (!name.isEmpty() && !known.contains(name) && findings.size() < Finding.MOST) {
            require(false, at, Names.unknown(what, name, known));
        }
    }

    void require(boolean holds, List<Object> at, String problem) {
        if (!holds && findings.size() < Finding.MOST) {
            findings.add(new Finding(true, at, problem));
        }
    }

    <T> void each(List<Object> list, List<T> items, BiConsumer<T, List<Object>> check) {
        require(
                items.size() <= TableChecks.MOST_ENTRIES,
                list,
                "a table may have " + TableChecks.MOST_ENTRIES + " " + list.get(list.size() - 1));
        for (int i = 0; i < items.size(); i++) {
            check.accept(items.get(i), Finding.path(list, i));
        }
    }
}
