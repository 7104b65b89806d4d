package dev.pcg.io;

import dev.pcg.Content;
import dev.pcg.level.plan.PlannedLevel;
import java.nio.file.Path;

/** A dungeon's plan alone, to be edited and given back. */
final class PlanJsonFormat implements Format {
    @Override
    public String extension() {
        return "plan.json";
    }

    @Override
    public boolean accepts(Class<? extends Content> type) {
        return PlannedLevel.class.isAssignableFrom(type);
    }

    @Override
    public void write(Export export, Path file, StagedFiles files) {
        PlanFiles.write(((PlannedLevel) export.content()).plan(), files.create(file));
    }
}
