package dev.pcg.game.mode.campaign.rules;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.pcg.game.engine.sim.Figure;
import dev.pcg.game.engine.sim.Outcome;
import dev.pcg.game.engine.sim.World;
import dev.pcg.space.Orbit;
import java.util.List;
import java.util.stream.Stream;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class ModulesTest {
    private static final double UNIT_SECONDS = Cosmos.UNIT_TICKS * World.TICK_SECONDS;
    private static final double HOME_RATE = Cosmos.clockRate(Cosmos.HOME_RADIUS);

    @Test
    void anEngineMakesBurnsCheaperAndAllowsStrongerOnes() {
        Sandbox one = Sandbox.with();
        Sandbox two = Sandbox.with(BaseModule.ENGINE);
        one.draft(0, 12, 0);
        two.draft(0, 12, 0);
        assertEquals(Refusal.TOO_STRONG, one.order(CampaignOrder.COMMIT_PLAN, 0));
        assertEquals(Refusal.NONE, two.order(CampaignOrder.COMMIT_PLAN, 0));
        one.draft(0, 6, 0);
        one.order(CampaignOrder.COMMIT_PLAN, 0);
        assertEquals(15 - 6 * 0.9, one.run(1).base.mass, 1e-9);
        assertEquals(15 - 12 * 0.9 / 1.4, two.run(1).base.mass, 1e-9);
    }

    @ParameterizedTest
    @CsvSource({"3.5, 12", "1, 21"})
    void aMassCollectorCatchesFasterAndFurther(double speed, double distance) {
        List<Double> masses = Stream.of(Sandbox.with(), Sandbox.with(BaseModule.MASS_COLLECTOR))
                .map(box -> {
                    box.base.mass = 0;
                    box.passing(BodyKind.MEDIUM, speed, distance);
                    return box.run(4).base.mass;
                })
                .toList();
        assertEquals(List.of(0.0, 5.0), masses);
    }

    @Test
    void theBaseAGeneratorAndACollectorEachMakeEnergy() {
        assertEquals(HOME_RATE, afterAUnit(Sandbox.with()).energy, 1e-6);
        HomeBase generating = afterAUnit(Sandbox.with(BaseModule.GENERATOR));
        assertEquals(2 * HOME_RATE, generating.energy, 1e-6);
        assertEquals(15 - 0.4 * HOME_RATE, generating.mass, 1e-6);
        HomeBase collecting = afterAUnit(Sandbox.with(BaseModule.ENERGY_COLLECTOR));
        assertEquals(1.4 * HOME_RATE, collecting.energy, 1e-6);
        assertEquals(15, collecting.mass);
        assertEquals(0.9 * HOME_RATE, afterAUnit(Sandbox.with(BaseModule.SENSORS)).energy, 1e-6);
    }

    @Test
    void aGeneratorIdlesWhenTheCellsAreFullOrTheMassIsLow() {
        assertEquals(15, Sandbox.with(BaseModule.GENERATOR).run(UNIT_SECONDS).base.mass);
        Sandbox poor = Sandbox.with(BaseModule.GENERATOR);
        poor.base.mass = 2.1;
        assertEquals(2, afterAUnit(poor).mass, 1e-9);
    }

    @Test
    void storageHoldsMoreAndWhatDoesNotFitIsLost() {
        Sandbox box = Sandbox.with(BaseModule.STORAGE);
        box.passing(BodyKind.LARGE, 1, 10);
        box.run(4);
        assertEquals(
                List.of(1, 18.0, 11.0),
                List.of(box.count(CampaignEvent.ROCK_COLLECTED), box.base.mass, box.base.energy));
        box.order(CampaignOrder.DEMOLISH, 1);
        assertEquals(List.of(15.0, 8.0), List.of(box.base.mass, box.base.energy));
    }

    @Test
    void researchTurnsEnergyIntoPointsButLeavesSomeForTheEngines() {
        assertEquals(0, Sandbox.with().run(UNIT_SECONDS).base.research);
        Sandbox box = Sandbox.with(BaseModule.RESEARCH, BaseModule.RESEARCH, BaseModule.RESEARCH);
        assertEquals(3 * HOME_RATE, box.run(UNIT_SECONDS).base.research, 1e-6);
        assertEquals(8 - 2 * HOME_RATE, box.base.energy, 1e-6);
        assertEquals(3, box.run(5 * UNIT_SECONDS).base.energy, 1e-9);
        assertEquals(5 + 6 * HOME_RATE, box.base.research, 1e-6);
    }

    @Test
    void sensorsRevealMassContentsAndPath() {
        for (boolean hasSensors : List.of(false, true)) {
            Sandbox box = hasSensors ? Sandbox.with(BaseModule.SENSORS) : Sandbox.with();
            int id = box.passing(BodyKind.MINE, 0, 150).id();
            Figure seen = box.view().find(id);
            assertEquals(hasSensors ? BodyKind.MINE : null, SnapshotChart.kindOf(seen));
            assertEquals(hasSensors, SnapshotChart.hasPart(seen));
            assertEquals(hasSensors, seen.appearance.scale == BodyKind.MINE.radius);
            assertEquals(hasSensors, box.view().find(Ids.pathOf(id)) != null);
            assertEquals(hasSensors ? Refusal.NONE : Refusal.UNKNOWN_BODY, box.order(CampaignOrder.TARGET, id));
        }
    }

    @ParameterizedTest
    @EnumSource(names = {"STORM", "RAIDERS"})
    void defenceShootsDownRocksAndRaiders(Story omen) {
        Sandbox bare = Sandbox.before(omen).run(60);
        Sandbox armed = Sandbox.before(omen, BaseModule.DEFENCE).run(60);
        assertTrue(bare.base.hull < 85 && armed.base.hull > 94, bare.base.hull + " and " + armed.base.hull);
        assertTrue(armed.count(omen == Story.STORM ? CampaignEvent.ROCK_SHOT : CampaignEvent.RAIDER_DESTROYED) >= 3);
        assertEquals(0, bare.count(CampaignEvent.DEFENCE_FIRED));
    }

    @ParameterizedTest
    @CsvSource({"true, 200, WON", "true, 199, LOST", "false, 200, LOST"})
    void enteringWinsOnlyWithTheDeviceAndTheResearch(boolean hasDevice, int research, Outcome outcome) {
        Sandbox box = hasDevice ? Sandbox.with(BaseModule.JUMP_DEVICE) : Sandbox.with();
        box.base.research = research;
        box.head(Ids.HOLE);
        assertEquals(
                outcome == Outcome.WON ? Verdict.ESCAPES : Verdict.FALLS_IN,
                box.rules.navigator.forecast().verdict());
        assertEquals(outcome, box.run(60).simulation.outcome());
    }

    @Test
    void buildingTakesAFreeSlotMassRoomAndParts() {
        Sandbox box = Sandbox.with();
        assertEquals(Refusal.SLOT_TAKEN, build(box, 0, BaseModule.STORAGE));
        assertEquals(Refusal.NOTHING_TO_DO, build(box, 6, BaseModule.STORAGE));
        assertEquals(Refusal.NO_PARTS, build(box, 1, BaseModule.JUMP_DEVICE));
        box.base.parts = 3;
        assertEquals(Refusal.NO_ROOM, build(box, 1, BaseModule.JUMP_DEVICE));
        assertEquals(Refusal.NONE, build(box, 1, BaseModule.STORAGE));
        assertEquals(Refusal.NO_MASS, build(box, 2, BaseModule.JUMP_DEVICE));
        assertEquals(Refusal.NONE, build(box, 2, BaseModule.RESEARCH));
        assertEquals(Refusal.NONE, box.order(CampaignOrder.DEMOLISH, 2));
        assertEquals(List.of(15.0 - 3 - 10 + 5, 2), List.of(box.base.mass, box.count(CampaignEvent.MODULE_BUILT)));
        assertEquals(box.base.outfit.slots(), Outfit.of(box.view()).slots());
    }

    @Test
    void workRunsSlowerNearTheHoleButOrbitsDoNot() {
        Sandbox low = Sandbox.with(BaseModule.RESEARCH);
        low.base.motion.follow(BeltTraffic.circle(40, 0));
        Vector3d expected = Orbit.of(Cosmos.GRAVITY, new Vector3d(40, 0, 0), new Vector3d(0, 0, Math.sqrt(1000)), 0)
                .positionAt(UNIT_SECONDS);
        assertEquals(Math.sqrt(0.5), low.run(UNIT_SECONDS).base.research, 1e-6);
        assertEquals(0, expected.distance(low.base.motion.position), 1e-9);
    }

    private static Refusal build(Sandbox box, int slot, BaseModule module) {
        return box.order(CampaignOrder.BUILD, slot * CampaignOrder.MODULE_STEP + module.ordinal());
    }

    private static HomeBase afterAUnit(Sandbox box) {
        box.base.energy = 0;
        return box.run(UNIT_SECONDS).base;
    }
}
