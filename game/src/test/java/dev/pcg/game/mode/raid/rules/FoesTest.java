package dev.pcg.game.mode.raid.rules;

import static dev.pcg.game.mode.raid.rules.Range.item;
import static dev.pcg.game.mode.raid.rules.Range.lost;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.pcg.game.Runs;
import dev.pcg.game.combat.CombatEvent;
import dev.pcg.game.combat.weapon.Slot;
import dev.pcg.game.engine.sim.Appearance;
import dev.pcg.game.engine.sim.Channel;
import dev.pcg.game.engine.sim.Figure;
import dev.pcg.game.engine.sim.Outcome;
import dev.pcg.game.mode.raid.rules.content.Cause;
import dev.pcg.game.mode.raid.rules.content.FoeType;
import dev.pcg.game.mode.raid.rules.content.Hazard;
import dev.pcg.game.mode.raid.rules.content.Part;
import dev.pcg.game.mode.raid.rules.content.Phase;
import dev.pcg.game.mode.raid.rules.gear.Gun;
import dev.pcg.game.mode.raid.rules.place.Doors;
import dev.pcg.game.mode.raid.rules.place.FlowField;
import dev.pcg.game.mode.raid.rules.place.Waypoints;
import dev.pcg.game.mode.raid.rules.symbol.FoeState;
import dev.pcg.game.mode.raid.rules.symbol.RaidEvent;
import dev.pcg.game.mode.raid.rules.symbol.RaidGauge;
import dev.pcg.game.mode.raid.rules.symbol.RaidLook;
import dev.pcg.game.mode.raid.rules.symbol.RaidOrder;
import dev.pcg.game.mode.raid.rules.symbol.Secondary;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.IntStream;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class FoesTest {
    private final Range range = new Range();

    @ParameterizedTest
    @ValueSource(strings = {"drone", "turret", "charger", "sniper", "bulwark", "mite", "lurker", "hulk", "cinder"})
    void itWarnsThenHurtsAShipThatSitsStillAndIsNamedAsTheKiller(String type) {
        range.career.hull = 1;
        range.field.systems.shield = 0;
        range.career.fit(Slot.SHIELD, null);
        range.foe(type, 0, 14);
        int brightest = 0;
        for (int tick = 0; tick < 600 && range.damageTaken() == 0; tick++) {
            for (int i = 0; i < range.world.appearances.size(); i++) {
                Appearance figure = range.world.appearances.at(i);
                brightest = figure.look == RaidLook.FOE || figure.look == RaidLook.PART
                        ? Math.max(brightest, figure.glow)
                        : brightest;
            }
            range.idle(1);
        }
        assertTrue(brightest > 12);
        assertEquals(Outcome.LOST, range.idle(600).simulation.outcome());
        assertEquals(
                FoeType.named(type).advice(),
                Cause.at(range.gauge(RaidGauge.KILLED_BY)).advice());
    }

    @Test
    void aChargerThatMissesStunsItselfOnTheWall() {
        range.ship.position.z -= 12;
        int charger = range.foe("charger", 0, 12);
        range.await(RaidEvent.FOE_DASHED, 5).ship.position.y += 8;
        range.await(RaidEvent.FOE_STUNNED, 2);
        assertEquals(0, range.damageTaken());
        range.face(range.ship.position.add(0, 0, 6, new Vector3d()), range.world.position(charger))
                .hold(Channel.FIRE, 1);
        assertTrue(lost(range.hull(charger)) > range.field.arsenal.gun().damage());
    }

    @Test
    void aSnipersShotGoesWhereItsLineStopped() {
        range.foe("sniper", 0, 30);
        while (Runs.list(range.idle(1).world.events).stream()
                .noneMatch(event -> event.kind == RaidEvent.AIM && event.value == 1)) {
            assertTrue(range.simulation.tick() < 400);
        }
        range.ship.position.y += 3;
        assertEquals(0, range.await(RaidEvent.RAIL, 1).damageTaken());
    }

    @Test
    void aBulwarkIsHurtOnlyFromBehindByPiercingOrWhileItFires() {
        int bulwark = range.foe("bulwark", 0, 12);
        range.hold(Channel.FIRE, 1);
        assertEquals(List.of(0.0, 1), List.of(lost(range.hull(bulwark)), range.count(RaidEvent.SHOT_BLOCKED)));
        range.await(RaidEvent.FOE_FIRED, 5)
                .face(new Vector3d(range.ship.position), range.world.position(bulwark))
                .hold(Channel.FIRE, 1);
        assertTrue(lost(range.hull(bulwark)) > 0);

        Range behind = new Range();
        int turned = behind.foe("bulwark", 0, 12);
        behind.face(behind.ahead(0, 24), behind.world.position(turned)).hold(Channel.FIRE, 1);
        assertTrue(lost(behind.hull(turned)) > 0);

        Range piercing = new Range().fit(item("slug-pistol", "pierce", 1));
        int pierced = piercing.foe("bulwark", 0, 12);
        assertTrue(lost(piercing.hold(Channel.FIRE, 1).hull(pierced)) > 0);
    }

    @Test
    void aSapperRunsAndLeavesMines() {
        int sapper = range.foe("sapper", 0, 6);
        range.idle(240);
        assertTrue(Runs.figures(range.simulation, RaidLook.MINE).size() >= 2);
        assertTrue(range.world.position(sapper).distance(range.ship.position) > 12);
    }

    @Test
    void aLurkerWaitsUnseenUntilAFlareShowsIt() {
        int lurker = range.foe("lurker", 3, 28);
        range.idle(60);
        assertTrue(range.is(lurker, FoeState.CLOAKED));
        assertEquals(
                List.of(0, false), List.of(range.gauge(RaidGauge.LOCKED_ON), range.sortie.foes.all.get(lurker).awake));
        range.order(RaidOrder.CHOOSE_SECONDARY, Secondary.FLARE.ordinal())
                .hold(Channel.FIRE_SECONDARY, 1)
                .await(RaidEvent.FOE_REVEALED, 1);
        assertFalse(range.is(lurker, FoeState.CLOAKED));
    }

    @Test
    void aMenderHealsFromBehindItsPatient() {
        range.world.godMode = true;
        int turret = range.foe("turret", 0, 15);
        int mender = range.foe("mender", 5, 12);
        range.hull(turret).points = 1;
        range.hull(turret).wasHit = true;
        assertEquals(
                FoeState.WORST_DAMAGE,
                FoeState.damage(range.idle(1).world.appearances.get(turret).variant));
        range.idle(180);
        assertEquals(0, lost(range.hull(turret)));
        assertTrue(range.world.position(mender).distance(range.ship.position) > 15);
    }

    @Test
    void aThiefStealsRunsAndPaysBackDouble() {
        range.career.scrap = 100;
        int missiles = range.career.rounds(Slot.MISSILES);
        int thief = range.foe("thief", 0, 15);
        range.await(RaidEvent.STOLEN, 8).idle(150);
        assertEquals(List.of(70, missiles / 2), List.of(range.career.scrap, range.career.rounds(Slot.MISSILES)));
        assertTrue(
                range.is(thief, FoeState.LADEN) && range.world.position(thief).distance(range.ship.position) > 12);
        range.destroy(thief);
        assertEquals(List.of(130, missiles), List.of(range.career.scrap, range.career.rounds(Slot.MISSILES)));
    }

    @Test
    void aHiveIsSoftOnlyWhileItHatchesABroodThatIsLimitedAndPaysNothing() {
        range.world.godMode = true;
        int hive = range.foe("hive", 0, 20);
        assertTrue(range.hull(hive).armour > 0.5);
        range.await(RaidEvent.FOE_HATCHED, 4);
        assertTrue(range.is(hive, FoeState.OPEN) && range.hull(hive).armour == 0);
        range.idle(900);
        assertEquals(6, range.count(RaidEvent.FOE_HATCHED));
        range.destroy(range.sortie.foes.all.id(range.sortie.foes.all.size() - 1));
        assertEquals(List.of(), Runs.figures(range.simulation, RaidLook.PICKUP));
    }

    @Test
    void aHulksMissilesGoForAFlareAndStopWithItsPods() {
        int hulk = range.foe("hulk", 0, 34);
        range.await(RaidEvent.FOE_FIRED, 5);
        assertTrue(range.gauge(RaidGauge.INCOMING) > 0);
        range.field.flares.fire(range.ahead(8, 22), new Vector3d(1, 0, 0));
        assertEquals(0, range.idle(2).gauge(RaidGauge.INCOMING));
        range.parts(hulk, Part.Kind.POD).forEach(pod -> range.destroy(pod.id));
        int fired = range.count(RaidEvent.FOE_FIRED);
        range.idle(300);
        assertEquals(
                List.of(2, fired, 0.0),
                List.of(range.count(RaidEvent.PART_DESTROYED), range.count(RaidEvent.FOE_FIRED), range.damageTaken()));
    }

    @Test
    void aCinderThatIsShotHarmsItsFriends() {
        int turret = range.foe("turret", 3, 25);
        range.destroy(range.foe("cinder", 0, 25));
        assertTrue(lost(range.hull(turret)) > 10);
        assertEquals(0, range.damageTaken());
    }

    @ParameterizedTest
    @ValueSource(strings = {"excavator", "matriarch", "overseer", "forge", "reactor"})
    void aChiefGoesThroughEveryPhaseAttacksInEachAndIsShieldedByItsGenerators(String type) {
        range.world.godMode = true;
        int chief = range.foe(type, 0, 14);
        List<Phase> phases = FoeType.named(type).phases();
        Gun overkill = Gun.of(item("slug-pistol"), 1e6, 0);
        for (int phase = 0; phase < phases.size(); phase++) {
            range.await(CombatEvent.PLAYER_HIT, 12);
            assertEquals(phase, FoeState.phase(range.world.appearances.get(chief).variant));
            List<Figure> generators = range.parts(chief, Part.Kind.GENERATOR);
            assertEquals(!generators.isEmpty(), range.is(chief, FoeState.SHIELDED));
            if (!generators.isEmpty()) {
                double before = range.hull(chief).points;
                range.field.harm.hit(chief, overkill, 1, range.ship.position, range.ship.position);
                assertEquals(before, range.hull(chief).points);
            }
            Runs.figures(range.simulation, RaidLook.PART).stream()
                    .filter(part -> range.sortie.foes.ownerOf(part.id) == chief)
                    .forEach(part -> range.destroy(part.id));
            range.field.harm.hit(chief, overkill, 1, range.ship.position, range.ship.position);
            range.idle(2);
        }
        boolean isBoss = FoeType.named(type).tier() == FoeType.Tier.BOSS;
        assertFalse(range.world.entities.exists(chief));
        assertEquals(
                List.of(phases.size() - 1, isBoss ? 1 : 0, isBoss),
                List.of(
                        range.count(RaidEvent.BOSS_PHASE),
                        range.count(RaidEvent.BOSS_DESTROYED),
                        range.count(RaidEvent.BOSS_PART_DESTROYED) > 4));
    }

    @Test
    void theExcavatorChargesOnlyWithItsDrillsAndInTheEndBringsTheRoofDown() {
        range.world.godMode = true;
        int boss = range.foe("excavator", 0, 20);
        assertEquals(0, range.idle(400).count(RaidEvent.FOE_DASHED));
        range.hull(boss).points = range.hull(boss).floor;
        range.await(RaidEvent.FOE_DASHED, 8).hull(boss).points = range.hull(boss).floor;
        range.await(RaidEvent.HAZARD_SHATTERED, 10);
    }

    @Test
    void anEnemyHuntsThePlayerThroughTunnelsAndDoors() {
        int drone = range.foe("drone", 0, 10);
        range.await(RaidEvent.FOE_WOKE, 1);
        Waypoints waypoints = range.sortie.ground().waypoints;
        FlowField ways = new FlowField(waypoints, Doors.Traveller.ENEMY).spread(range.ship.position, 80);
        int furthest = IntStream.range(0, waypoints.count())
                .filter(node -> ways.metres(node) < 80)
                .boxed()
                .max(Comparator.comparingDouble(ways::metres))
                .orElseThrow();
        assertFalse(range.field.doors.isInSight(
                range.world.position(drone).set(waypoints.position(furthest)), range.ship.position));
        range.await(CombatEvent.PLAYER_HIT, 25);
        assertTrue(range.count(RaidEvent.DOOR_OPENED) > 0);
    }

    @ParameterizedTest
    @ValueSource(strings = {"MINE", "ICICLE", "ROCK"})
    void aHazardWarnsBeforeItHurts(Hazard hazard) {
        range.ship.position.y += 6;
        assertTrue(range.field.hazards.place(hazard, range.ahead(0, 1), new Vector3d(0, 0, 1)));
        int id = range.world.appearances.id(range.world.appearances.size() - 1);
        int warned = 0;
        while (range.damageTaken() == 0 && range.simulation.tick() < 400) {
            warned += range.world.appearances.get(id).glow > 0 ? 1 : 0;
            range.idle(1);
        }
        assertTrue(warned > 20, warned + " ticks");
        assertEquals(Cause.of(hazard), range.gauge(RaidGauge.KILLED_BY));
    }

    @ParameterizedTest
    @ValueSource(strings = {"GEYSER", "GATE"})
    void aCyclingHazardHurtsOnlyWhileItGlowsFully(Hazard hazard) {
        Waypoints waypoints = range.sortie.ground().waypoints;
        Vector3d along = new Vector3d();
        int passage = IntStream.range(0, waypoints.count())
                .filter(node -> waypoints.direction(node, along).y == 0)
                .filter(node -> IntStream.range(0, range.field.doors.count())
                        .allMatch(door -> range.field.doors.centre(door).distance(waypoints.position(node)) > 2))
                .filter(node -> range.field.hazards.place(hazard, waypoints.position(node), along))
                .findFirst()
                .orElseThrow();
        range.ship.position.set(waypoints.position(passage));
        Appearance appearance = range.world.appearances.at(range.world.appearances.size() - 1);
        Vector3d place = new Vector3d(range.ship.position);
        Set<Integer> glows = new TreeSet<>();
        for (int tick = 0; tick < 330; tick++) {
            double before = range.damageTaken();
            range.idle(1).ship.position.set(place);
            glows.add(appearance.glow);
            assertTrue(range.damageTaken() == before || appearance.glow == Appearance.FULL_GLOW);
        }
        assertEquals(
                List.of(Set.of(0, 1, Appearance.FULL_GLOW), Cause.of(hazard)),
                List.of(glows, range.gauge(RaidGauge.KILLED_BY)));
    }
}
