package dev.pcg.io.level;

import dev.pcg.Content;
import dev.pcg.io.Export;
import dev.pcg.io.Format;
import dev.pcg.io.StagedFiles;
import dev.pcg.level.plan.PlannedLevel;
import java.nio.file.Path;

/** A dungeon's plan alone, to be edited and given back. */
public final class PlanJsonFormat implements Format {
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
