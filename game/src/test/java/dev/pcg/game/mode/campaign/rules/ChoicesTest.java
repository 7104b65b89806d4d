package dev.pcg.game.mode.campaign.rules;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.pcg.game.Runs;
import dev.pcg.game.engine.replay.Run;
import dev.pcg.game.engine.sim.Outcome;
import dev.pcg.game.engine.sim.Setup;
import dev.pcg.io.DataFiles;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ChoicesTest {
    @Test
    void everyEventHasAFreeAnswerAndNoneThatAnotherBeatsInEveryWay() {
        for (Story story : Story.ALL) {
            assertEquals(
                    story.span == Story.Span.MILESTONE ? 0 : 3, story.choices().size(), story.title);
            for (Choice choice : story.choices()) {
                assertEquals(Refusal.NONE, story.choices().get(0).refusal(0, 0, 0));
                assertTrue(choice.forGood()
                        || story.span == Story.Span.TIMED
                        || choice.percent().equals(Choice.Rates.NONE));
                for (Choice other : story.choices()) {
                    assertTrue(
                            other.equals(choice)
                                    || IntStream.range(0, merits(choice).length)
                                            .anyMatch(i -> merits(choice)[i] > merits(other)[i]),
                            choice.label() + " is never better than " + other.label());
                }
            }
        }
    }

    @Test
    void anAnswerIsPaidForAndGivenOnlyOnce() {
        Sandbox box = waitingAt(Story.RAIDERS);
        box.base.mass = 3.9;
        int tick = box.voyage.tick;
        assertEquals(Refusal.NO_MASS, box.order(CampaignOrder.CHOOSE, 1));
        assertEquals(Refusal.NOTHING_TO_DO, box.order(CampaignOrder.CHOOSE, 3));
        box.base.mass = 9;
        assertEquals(Refusal.NONE, box.order(CampaignOrder.CHOOSE, 1));
        assertEquals(Refusal.NOTHING_TO_DO, box.order(CampaignOrder.CHOOSE, 1));
        assertEquals(List.of(tick, 5.0), List.of(box.voyage.tick, box.base.mass));
        assertEquals(0, box.run(40).count(CampaignEvent.RAIDER_FIRED));
        assertTrue(waitingAt(Story.RAIDERS).run(40).count(CampaignEvent.RAIDER_FIRED) > 0);
    }

    @Test
    void aShelterSoftensAStormAndStopsResearchOnlyWhileItLasts() {
        Sandbox open = waitingAt(Story.STORM).run(11);
        Sandbox sheltered = waitingAt(Story.STORM);
        sheltered.order(CampaignOrder.CHOOSE, 1);
        double learnt = sheltered.base.research;
        assertEquals((100 - open.base.hull) / 4, 100 - sheltered.run(11).base.hull, 1e-9);
        assertTrue(sheltered.base.hull < 100 && sheltered.base.research == learnt);
        assertTrue(sheltered.run(40).base.research > learnt);
    }

    @Test
    void aLastingAnswerOutlivesLaterEventsAndASave() {
        Sandbox box = waitingAt(Story.SIGNAL);
        box.order(CampaignOrder.CHOOSE, 2);
        assertEquals(1.6 * 120, box.run(260).voyage.copy().sensorRange(), 1e-9);
    }

    @Test
    void anAnswerThatBreaksTheHullEndsTheRun() {
        Sandbox box = waitingAt(Story.QUAKE);
        box.base.hull = 30;
        box.order(CampaignOrder.CHOOSE, 2);
        assertEquals(Outcome.LOST, box.simulation.outcome());
    }

    @Test
    void aReleasedSaveKeepsWhatItsEventsGave() {
        Setup saved = Setup.read(DataFiles.readJson(Path.of("src/test/resources/campaign-1.save.json")));
        Voyage voyage = (Voyage) saved.resumed().state();
        assertNull(voyage.randomEvents.open(voyage.tick));
        assertEquals(1.15, voyage.randomEvents.multiple(Choice.Rates::research, voyage.tick), 1e-9);
    }

    @ParameterizedTest
    @CsvSource({"100, 1, cargo", "100, 15, charts", "20, 1, menders"})
    void theBotTakesWhatItLacks(double hull, double mass, String wanted) {
        Sandbox box = waitingAt(Story.PILGRIMS);
        box.base.hull = hull;
        box.base.mass = mass;
        for (Run run = Runs.byBot(box.simulation, Run.Observer.NONE); box.rules.awaitsChoice(); ) {
            run.step();
        }
        assertEquals(
                wanted,
                SnapshotChart.choice(box.view(), CampaignGauge.OMEN_CHOICE, Story.PILGRIMS.choices())
                        .id());
    }

    private static Sandbox waitingAt(Story event) {
        Sandbox box = Sandbox.before(event, BaseModule.RESEARCH);
        box.base.energy = 8;
        box.runTo(box.voyage.tick + Cosmos.BEAT);
        assertEquals(event.choices(), SnapshotChart.openChoices(box.view()));
        return box;
    }

    /** More of each is better. */
    private static int[] merits(Choice choice) {
        return new int[] {
            choice.gain().mass() - choice.cost().mass(),
            choice.drainsEnergy() ? -99 : choice.gain().energy() - choice.cost().energy(),
            choice.gain().research() - choice.cost().research(),
            choice.gain().hull() - choice.damage(),
            choice.gain().scrap(),
            choice.brings() == Choice.Threat.NONE ? 1 : 0,
            choice.percent().research(),
            choice.percent().light(),
            choice.percent().sensors(),
            -choice.percent().damage()
        };
    }
}
