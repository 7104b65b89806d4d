package dev.pcg.game.mode.campaign.rules;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.pcg.ContentHash;
import dev.pcg.Listener;
import dev.pcg.game.Runs;
import dev.pcg.game.combat.CombatGauge;
import dev.pcg.game.engine.replay.Run;
import dev.pcg.game.engine.sim.Command;
import dev.pcg.game.engine.sim.CoreGauge;
import dev.pcg.game.mode.raid.rules.RaidRules;
import dev.pcg.game.mode.raid.rules.symbol.RaidEvent;
import dev.pcg.game.mode.raid.rules.symbol.RaidGauge;
import dev.pcg.game.mode.raid.rules.symbol.RaidOrder;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;

class SitesTest {
    private final Sandbox box = Sandbox.with(BaseModule.DEFENCE);

    @Test
    void aClearedRaidYieldsMassAPartAndGearWhileTheOrbitsWait() {
        assertEquals(Refusal.NOTHING_TO_DO, box.order(CampaignOrder.FLY_IN, 0));
        moor();
        box.base.mass = 1;
        int tick = box.voyage.tick;
        Run run = Runs.byBot(box.simulation, Run.Observer.NONE);
        box.order(CampaignOrder.FLY_IN, 0);
        while (box.count(RaidEvent.RAID_LEFT) == 0) {
            run.step();
        }
        assertEquals(
                List.of(tick, 11.0, 1, List.of(), Story.PART_FOUND),
                List.of(box.voyage.tick, box.base.mass, box.base.parts, box.voyage.bodies, box.voyage.story));
        assertTrue(box.count(RaidEvent.ITEM_FOUND) > 0 && box.voyage.ship.scrap() > 0);
    }

    @Test
    void theBaseChargesArmoursAndPaysForTheShip() {
        moor();
        box.base.energy = 1.9;
        assertEquals(Refusal.NO_ENERGY, box.order(CampaignOrder.FLY_IN, 0));
        box.base.energy = 2;
        box.order(CampaignOrder.REFINE, 0);
        box.order(CampaignOrder.FLY_IN, 0);
        box.simulation.load(Listener.NONE);
        assertEquals(
                List.of(35, 25, 0.0),
                List.of(box.view().get(RaidGauge.ARMOUR), box.view().get(CombatGauge.SCRAP), box.base.energy));
        assertEquals(Optional.empty(), box.simulation.suspend());
    }

    @Test
    void aWreckedShipCostsMassAndTheSiteCanBeTriedAgain() {
        moor();
        box.order(CampaignOrder.FLY_IN, 0);
        box.simulation.load(Listener.NONE);
        box.simulation.rules(RaidRules.class).career().hull = 0;
        while (box.count(RaidEvent.RAID_LEFT) == 0) {
            box.step(new Command());
        }
        box.base.mass = 3.9;
        assertEquals(Refusal.NO_MASS, box.order(CampaignOrder.FLY_IN, 0));
        box.base.mass = 4;
        box.order(CampaignOrder.FLY_IN, 0);
        assertEquals(List.of(2, 0.0, 0), List.of(box.count(RaidEvent.RAID_ENTERED), box.base.mass, box.base.parts));
    }

    @Test
    void whatIsFoundInARaidThatIsGivenUpStaysThere() {
        moor();
        Run run = Runs.byBot(box.simulation, Run.Observer.NONE);
        box.order(CampaignOrder.FLY_IN, 0);
        String before = ContentHash.of(box.voyage.ship::write);
        while (box.count(RaidEvent.ITEM_FOUND) == 0) {
            run.step();
        }
        assertNotEquals(before, ContentHash.of(box.voyage.ship::write));
        box.order(RaidOrder.LEAVE, 0);
        box.order(CampaignOrder.FLY_IN, 0);
        assertEquals(before, ContentHash.of(box.voyage.ship::write));
    }

    @Test
    void aMooredSiteKeepsCompanyUntilTheBaseBurns() {
        BeltBody site = moor();
        assertEquals(24, box.run(100).base.motion.distanceTo(site.motion()), 8);
        assertEquals(site.id(), box.view().get(CoreGauge.BOARDABLE));
        box.draft(0, 1, 0);
        box.order(CampaignOrder.COMMIT_PLAN, 0);
        assertEquals(Ids.NONE, box.run(1).view().get(CoreGauge.BOARDABLE));
    }

    private BeltBody moor() {
        BeltBody site = box.passing(BodyKind.MINE, 0, 40);
        box.head(site.id());
        box.runTo(box.rules.navigator.forecast().tick());
        assertEquals(site.id(), box.voyage.moored);
        return site;
    }
}
