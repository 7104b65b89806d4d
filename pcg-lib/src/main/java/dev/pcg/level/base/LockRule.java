package dev.pcg.level.base;

import dev.pcg.data.Names;
import dev.pcg.param.Param;
import dev.pcg.param.ParamException;
import dev.pcg.param.Settings;
import java.util.List;

/** Only a room whose place is known can be locked. */
public final class LockRule {
    private LockRule() {}

    /** Refuses a locked room that is not among the ids of the recipe's arrangement. */
    public static <T> void check(Param<T, List<String>> locked, Settings<T> settings, List<String> arranged) {
        for (String room : settings.get(locked)) {
            if (!arranged.contains(room)) {
                throw new ParamException(
                        locked,
                        arranged.isEmpty()
                                ? "rooms are locked where an arrangement has them; export one to a file that ends in"
                                        + " .arrangement.json, and give that as arrangement"
                                : Names.unknown("room", room, arranged));
            }
        }
    }
}
