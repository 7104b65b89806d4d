package dev.pcg.item;

import dev.pcg.data.DataNode;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A problem whose place is known only as the names and indices that lead to it. */
record Finding(boolean isError, List<Object> path, String message) {
    /** No more are sought, as each may cost a search for the name that was meant. */
    static final int MOST = 1000;

    static List<Object> path(List<Object> start, Object... steps) {
        return Stream.concat(start.stream(), Stream.of(steps)).toList();
    }

    /** Follows the path as far as a file has it. Steps that it lacks are passed over, as short forms leave levels out. */
    Problem in(@Nullable DataNode file) {
        DataNode node = file;
        StringBuilder field = new StringBuilder();
        for (Object step : path) {
            Optional<DataNode> next = node == null ? Optional.empty() : node.child(step);
            if (node == null || next.isPresent()) {
                field.append(step instanceof Integer ? "[" + step + "]" : (field.isEmpty() ? "" : ".") + step);
                node = next.orElse(null);
            }
        }
        return new Problem(
                isError,
                node == null ? "" : node.place().file(),
                node == null ? 0 : node.place().line(),
                field.toString(),
                message);
    }
}
