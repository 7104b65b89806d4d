package example;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.pcg.level.check.LevelCheck;
import dev.pcg.level.tunnel.TunnelLevel;
import example.ownstep.RoughMine;
import java.util.List;
import org.junit.jupiter.api.Test;

class OwnStepTest {
    @Test
    void theRoughMineHasItsOwnWallsAndIsSound() {
        TunnelLevel mine = RoughMine.build(42);
        assertTrue(mine.replaced().contains("surface"));
        assertTrue(mine.mesh().triangleCount() > mine.recipe().generate().mesh().triangleCount());
        assertEquals(List.of(), LevelCheck.of(mine).faults());
    }
}
