package dev.pcg.game.engine.render.gpu;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.pcg.random.Rng;
import java.util.ArrayList;
import java.util.List;
import java.util.function.ToDoubleFunction;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class QualityGovernorTest {
    private static final double REFRESH = 1 / 60.0;

    private final QualityGovernor governor = new QualityGovernor(false);
    private int windowRows = 2160;
    private int changes;
    private double lateSeconds;

    @ParameterizedTest
    @CsvSource({"3000, 2160", "1500, 1440", "1000, 900", "600, 540", "100, 288"})
    void settlesOnTheLargestPictureThatKeepsUpWithTheScreen(int rowsInTime, int expected) {
        play(60, synced(rowsInTime, REFRESH));
        assertEquals(expected, usualRows(600, synced(rowsInTime, REFRESH)));
    }

    @Test
    void aStepThatProvedTooSlowIsSeldomTriedAgain() {
        play(600, synced(1200, REFRESH));
        assertTrue(changes <= 16, changes + " changes");
        assertTrue(lateSeconds < 6, lateSeconds + " s of late frames");
    }

    @Test
    void hitchesChangeNothing() {
        windowRows = 1080;
        Rng rng = new Rng(1);
        play(600, step -> rng.chance(0.002) ? 3 : rng.chance(0.03) ? 0.1 : REFRESH);
        assertEquals(0, changes);
    }

    @ParameterizedTest
    @ValueSource(ints = {24, 30, 50})
    void aSlowScreenIsNotTakenForASlowDriver(int hertz) {
        play(60, synced(3000, 1.0 / hertz));
        changes = 0;
        assertEquals(2160, usualRows(120, synced(3000, 1.0 / hertz)));
        assertEquals(0, changes);
    }

    @Test
    void followsTheLoadDownWithinSecondsAndUpAgain() {
        play(30, synced(3000, REFRESH));
        play(5, synced(800, REFRESH));
        assertEquals(720, governor.stepFor(windowRows).rows());
        play(40, synced(3000, REFRESH));
        assertEquals(2160, governor.stepFor(windowRows).rows());
    }

    @Test
    void framesThatAreOnlyALittleLateChangeNothing() {
        Rng rng = new Rng(1);
        play(120, step -> rng.uniform(1, 1.3) * REFRESH);
        assertEquals(0, changes);
    }

    @Test
    void startsLowInSoftwareAndNeverExceedsTheWindow() {
        assertEquals(new QualityGovernor.Step(Quality.LOW, 288), new QualityGovernor(true).stepFor(720));
        assertEquals(new QualityGovernor.Step(Quality.HIGH, 1080), governor.stepFor(2160));
        assertEquals(new QualityGovernor.Step(Quality.HIGH, 600), governor.stepFor(600));
    }

    /** A driver that draws so many rows in a sixtieth of a second, and then waits for the screen. */
    private static ToDoubleFunction<QualityGovernor.Step> synced(int rowsInTime, double refresh) {
        return step -> refresh * Math.ceil(REFRESH * Math.pow((double) step.rows() / rowsInTime, 2) / refresh);
    }

    /** The rows that at least 98% of the frames have, or 0. */
    private int usualRows(double seconds, ToDoubleFunction<QualityGovernor.Step> driver) {
        List<Integer> rows = play(seconds, driver).stream().sorted().toList();
        int least = rows.get(rows.size() / 100);
        return least == rows.get(rows.size() * 99 / 100) ? least : 0;
    }

    private List<Integer> play(double seconds, ToDoubleFunction<QualityGovernor.Step> driver) {
        List<Integer> rows = new ArrayList<>();
        for (double time = 0; time < seconds; ) {
            QualityGovernor.Step step = governor.stepFor(windowRows);
            double frame = driver.applyAsDouble(step);
            governor.record(frame);
            time += frame;
            lateSeconds += frame > REFRESH ? frame : 0;
            changes += step.equals(governor.stepFor(windowRows)) ? 0 : 1;
            rows.add(step.rows());
        }
        return rows;
    }
}
