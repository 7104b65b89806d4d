package dev.pcg.gl;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.pcg.gl.Monitors.Monitor;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MonitorsTest {
    /** The primary one, a larger one on its right, and one above it and to the left. */
    private static final List<Monitor> DESK = List.of(
            new Monitor(1, new Box(0, 0, 1920, 1080), 60),
            new Monitor(2, new Box(1920, 0, 2560, 1440), 144),
            new Monitor(3, new Box(-1280, -1024, 1280, 1024), 60));

    @ParameterizedTest
    @CsvSource({"100, 100, 1", "2000, 300, 2", "1500, 100, 1", "1540, 100, 2", "-900, -700, 3", "9000, 9000, 1"})
    void aWindowBelongsToTheMonitorThatShowsMostOfIt(int x, int y, long monitor) {
        assertEquals(
                monitor,
                Monitors.showing(new Box(x, y, 800, 600), DESK).orElseThrow().handle());
    }
}
