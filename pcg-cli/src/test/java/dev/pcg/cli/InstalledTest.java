package dev.pcg.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.pcg.Generator;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class InstalledTest {
    /** A job that failed would leave its classes out of the archive, and nothing would say so. */
    @Test
    @Tag("slow")
    void everyJobOfTheRehearsalWorks(@TempDir Path folder) {
        assertEquals(List.of(), Rehearsal.failuresIn(folder.toString()));
    }

    @Test
    void theBuiltInListsAreWhatTheJarsDeclare() {
        Installed named = Installed.builtIn();
        Installed found = Installed.seenBy(Installed.class.getClassLoader());
        assertEquals(found.catalog().ids(), named.catalog().ids());
        for (Generator<?> generator : found.catalog().generators()) {
            assertEquals(
                    generator.getClass(), named.catalog().get(generator.id()).getClass());
            assertEquals(
                    found.formats().extensionsFor(generator), named.formats().extensionsFor(generator));
        }
    }
}
