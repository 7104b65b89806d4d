package dev.pcg.cli;

import static dev.pcg.cli.FrozenDesignsTest.DESIGN;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ArrangementFlagTest {
    private static final String DUNGEON =
            "dungeon --plan ~/plan.json --arrangement ~/dungeon.arrangement.json --format txt ";

    @Test
    void withNoSeedItsOwnIsTaken() {
        Run run = Run.of(DESIGN, DUNGEON.strip());
        assertEquals(Run.of(DESIGN, DUNGEON + "--seed 1").result(), run.result());
        assertEquals("", run.err());
    }

    @ParameterizedTest
    @CsvSource({"--seed 2, taken with the seed '1'", "--bends 0.5, taken with --bends 0.15"})
    void theUserIsToldWhyItKeepsNoRoom(String flags, String reason) {
        assertTrue(Run.of(DESIGN, DUNGEON + flags).err().contains(reason));
        assertEquals(
                "", Run.of(DESIGN, DUNGEON + flags + " --locked lair").err().replaceAll("pcg: seed .*\\R", ""));
    }

    @Test
    void itIsNotTakenForARecipe() {
        assertTrue(Run.of(DESIGN, "dungeon --recipe ~/dungeon.arrangement.json")
                .err()
                .contains("give it with --arrangement"));
    }
}
