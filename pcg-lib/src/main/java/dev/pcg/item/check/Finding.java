package dev.pcg.item.check;

import dev.pcg.data.DataNode;
import dev.pcg.item.Problem;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A problem whose place is known only as the names and indices that lead to it. */
public record Finding(boolean isError, List<Object> path, String message) {
    /** No more are sought, as each may cost a search for the name that was meant. */
    public static final int MOST = 1000;

    public static List<Object> path(List<Object> start, Object... steps) {
        Object[] path = Arrays.copyOf(start.toArray(), start.size() + steps.length, Object[].class);
        System.arraycopy(steps, 0, path, start.size(), steps.length);
        return List.of(path);
    }

    /** Follows the path as far as a file has it. Steps that it lacks are passed over, as short forms leave levels out. */
    public Problem in(@Nullable DataNode file) {
        DataNode node = file;
        StringBuilder field = new StringBuilder();
        for (Object step : path) {
            Optional<DataNode> next = node == null ? Optional.empty() : node.child(step);
            if (node == null || next.isPresent()) {
                field.append(step instanceof Integer ? "[" + step + "]" : (field.length() == 0 ? "" : ".") + step);
                node = next.orElse(null);
            }
        }
        DataNode.Place place = node == null ? new DataNode.Place("", 0, "") : node.place();
        return new Problem(
                isError,
                place.file(),
                place.line(),
                (place.line() == 0 && node != null) || !place.sheet().isEmpty() ? place.field() : field.toString(),
                message,
                place.sheet(),
                place.column());
    }
}
