package dev.pcg.game.mode.drift.view;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import org.junit.jupiter.api.Test;

class DriftGaugesTest {
    @Test
    void theSpeedsBarTellsEveryKindOfFlingApart() {
        double before = DriftGauges.speedShare(0);
        assertEquals(0, before);
        for (double speed : List.of(65.0, 500.0, 5000.0, 17_000.0, 170_000.0)) {
            double share = DriftGauges.speedShare(speed);
            assertTrue(share > before + 0.1 && share < 1, speed + " m/s fills " + share);
            before = share;
        }
    }
}
