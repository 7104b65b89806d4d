package dev.pcg.level.check;

import dev.pcg.data.BadInputException;
import java.util.List;

/** A level has faults. The message lists the first few. */
public final class UnsoundLevelException extends BadInputException {
    private static final int MOST_IN_MESSAGE = 10;

    private final transient List<Fault> faults;

    UnsoundLevelException(List<Fault> faults) {
        super(describe(faults));
        this.faults = faults;
    }

    public List<Fault> faults() {
        return faults;
    }

    private static String describe(List<Fault> faults) {
        StringBuilder text = new StringBuilder("the level is not sound:");
        faults.stream()
                .limit(MOST_IN_MESSAGE)
                .forEach(fault -> text.append("\n  ").append(fault));
        return faults.size() > MOST_IN_MESSAGE ? text + "\n  and more" : text.toString();
    }
}
