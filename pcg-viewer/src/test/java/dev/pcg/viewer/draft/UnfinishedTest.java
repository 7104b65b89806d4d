package dev.pcg.viewer.draft;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.pcg.level.dungeon.Dungeon;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;

class UnfinishedTest {
    @Test
    void frozenEditsWithAnUnsoundPlanStillOpen() {
        Edits edits = Unfinished.read(Path.of("src/test/resources/format-1.unfinished.json"), new Dungeon());
        assertEquals(3, edits.plan().rooms().size());
        assertEquals("gate", edits.get(Dungeon.PAINT).orElseThrow().get(0).room());
    }
}
