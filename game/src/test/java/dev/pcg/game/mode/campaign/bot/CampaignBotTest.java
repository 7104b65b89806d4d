package dev.pcg.game.mode.campaign.bot;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.pcg.game.Sweep;
import dev.pcg.game.engine.sim.Difficulty;
import dev.pcg.game.engine.sim.Outcome;
import dev.pcg.game.engine.sim.World;
import java.util.List;
import org.junit.jupiter.api.Test;

class CampaignBotTest {
    @Test
    void winsTheCampaignOfOneSeedByRaiding() {
        CampaignFigures.Result run = CampaignFigures.play(1, Difficulty.NORMAL).get(0);
        assertEquals(Outcome.WON, run.outcome());
        assertTrue(run.raids() >= 3 && !run.cheated());
    }

    @Test
    @Sweep.Only
    void winsSevenCampaignsInTenByRaidingAndIsSeldomRich() {
        List<CampaignFigures.Result> runs = CampaignFigures.play(100, Difficulty.NORMAL);
        List<CampaignFigures.Result> won =
                runs.stream().filter(run -> run.outcome() == Outcome.WON).toList();
        assertTrue(10 * won.size() >= 7 * runs.size(), won.size() + " of " + runs.size());
        assertTrue(won.stream().allMatch(run -> run.raids() >= 3 && !run.cheated()));
        double minutes = CampaignFigures.mean(won, run -> run.ticks() * World.TICK_SECONDS / 60);
        assertTrue(minutes > 30 && minutes < 45, minutes + " minutes");
        assertTrue(CampaignFigures.shareOfTimeRich(runs) < 0.25);
    }
}
