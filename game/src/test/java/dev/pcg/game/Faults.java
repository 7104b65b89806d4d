package dev.pcg.game;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import dev.pcg.data.BadInputException;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.junit.jupiter.api.function.Executable;

/** Gathers what fuzzing throws that is not a message about the input: one case from each place, so a run reports them all. */
public final class Faults {
    public static final int ROUNDS = Sweep.cases(20, Integer.MAX_VALUE);

    private final Map<String, String> found = new TreeMap<>();

    public void attempt(String what, Executable action) {
        try {
            action.execute();
        } catch (BadInputException refused) {
            assertFalse(refused.getMessage().isBlank(), what);
        } catch (Throwable fault) {
            Throwable origin = fault.getCause() == null ? fault : fault.getCause();
            String place = Stream.of(origin.getStackTrace())
                    .filter(frame -> frame.getClassName().startsWith("dev.pcg"))
                    .limit(2)
                    .toList()
                    .toString();
            found.putIfAbsent(place, what + " threw " + fault + " at " + place);
        }
    }

    public void requireNone() {
        assertEquals("", String.join("\n", found.values()));
    }
}
