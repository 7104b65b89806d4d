package dev.pcg.inspect;

import dev.pcg.data.BadInputException;
import dev.pcg.data.DataNode;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** The warnings and faults of one file, each with its line. */
final class Remarks {
    private static final int MOST_WARNINGS = 20;

    private final Path file;
    private final List<String> warnings = new ArrayList<>();

    Remarks(Path file) {
        this.file = file;
    }

    void warn(int line, String problem) {
        if (warnings.size() > MOST_WARNINGS) {
            return;
        }
        String warning = placed(line, problem);
        if (!warnings.contains(warning)) {
            warnings.add(warnings.size() < MOST_WARNINGS ? warning : "there are more warnings after these");
        }
    }

    BadInputException fault(int line, String problem) {
        return new BadInputException(placed(line, problem));
    }

    List<String> warnings() {
        return List.copyOf(warnings);
    }

    private String placed(int line, String problem) {
        return new DataNode.Place(file.toString(), line, "") + ": " + problem;
    }
}
