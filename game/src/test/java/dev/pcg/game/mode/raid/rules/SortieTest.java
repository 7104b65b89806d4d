package dev.pcg.game.mode.raid.rules;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.pcg.Recipe;
import dev.pcg.game.Runs;
import dev.pcg.game.combat.CombatGauge;
import dev.pcg.game.combat.CombatLook;
import dev.pcg.game.engine.sim.Channel;
import dev.pcg.game.engine.sim.Command;
import dev.pcg.game.engine.sim.CoreEvent;
import dev.pcg.game.engine.sim.CoreGauge;
import dev.pcg.game.engine.sim.Difficulty;
import dev.pcg.game.engine.sim.Outcome;
import dev.pcg.game.engine.sim.Snapshot;
import dev.pcg.game.engine.sim.World;
import dev.pcg.game.mode.raid.rules.content.Cause;
import dev.pcg.game.mode.raid.rules.content.SetPiece;
import dev.pcg.game.mode.raid.rules.mission.Debrief;
import dev.pcg.game.mode.raid.rules.place.Doors;
import dev.pcg.game.mode.raid.rules.place.FlowField;
import dev.pcg.game.mode.raid.rules.symbol.DoorState;
import dev.pcg.game.mode.raid.rules.symbol.RaidEvent;
import dev.pcg.game.mode.raid.rules.symbol.RaidGauge;
import dev.pcg.game.mode.raid.rules.symbol.RaidLook;
import dev.pcg.game.mode.raid.rules.symbol.RaidOrder;
import dev.pcg.game.mode.raid.rules.symbol.Task;
import dev.pcg.level.Door;
import dev.pcg.level.KeyColour;
import dev.pcg.level.LinkKind;
import dev.pcg.level.Room;
import dev.pcg.level.dungeon.Dungeon;
import dev.pcg.level.plan.Link;
import dev.pcg.level.plan.Plan;
import dev.pcg.level.plan.PlanRoom;
import dev.pcg.level.theme.Theme;
import java.util.Comparator;
import java.util.List;
import java.util.function.Predicate;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class SortieTest {
    private static final Command FORWARD = new Command().set(Channel.FORWARD, Command.FULL);

    private static final Recipe<?> STATION = Dungeon.recipe(1)
            .with(Dungeon.THEME, Theme.named("plain"))
            .with(Dungeon.CELL_SIZE, 5.0)
            .with(Dungeon.FLOOR_HEIGHT, 10.0)
            .with(Dungeon.TERRACES, 0.0)
            .with(Dungeon.SHARED_WALLS, 0.0)
            .with(Dungeon.WALKER_RADIUS, 1.4)
            .with(Dungeon.WALKER_HEIGHT, 3.0)
            .with(
                    Dungeon.PLAN,
                    Plan.builder()
                            .room("gate", Room.ENTRANCE)
                            .room("arena", "arena")
                            .room("cache", "cache")
                            .room(PlanRoom.of("store").withRole("ambush").withHolds("red"))
                            .room("core", SetPiece.REACTOR)
                            .room("out", Room.EXIT)
                            .chain("gate", "arena", "store")
                            .chain("core", "out")
                            .link(Link.of("gate", "store").withKind(LinkKind.SHORTCUT))
                            .link(Link.of("gate", "cache").withKind(LinkKind.SECRET))
                            .link(Link.of("gate", "core").withKey("red"))
                            .build());

    private final Range range = new Range(Difficulty.NORMAL, STATION);

    @Test
    void aDoorOpensWhenBumpedOrShotAndShutsAgain() {
        Door door = approach(each -> each.kind() == LinkKind.DOOR && each.key() == null, 1);
        assertEquals(0, range.idle(30).count(RaidEvent.DOOR_OPENED));
        range.hold(Channel.FIRE, 1).await(RaidEvent.DOOR_CLOSED, 4).run(FORWARD, 45);
        assertTrue(side(door) < 0);
    }

    @Test
    void aLockNamesItsKeyAndOpensWithIt() {
        Door door = approach(each -> each.key() != null, 1);
        range.hold(Channel.FIRE, 1).run(FORWARD, 50);
        assertEquals(
                List.of(1, 0, 2 + KeyColour.RED.ordinal()),
                List.of(
                        range.count(RaidEvent.DOOR_REFUSED),
                        range.count(RaidEvent.DOOR_OPENED),
                        range.gauge(CombatGauge.DOOR)));
        assertTrue(side(door) > 0);
        assertEquals(Task.DESTROY_REACTOR.ordinal(), range.takeKeys().gauge(RaidGauge.TASK));
        assertEquals(1, range.run(FORWARD, 40).count(RaidEvent.DOOR_UNLOCKED));
        assertTrue(side(door) < 0);
    }

    @Test
    void aShortcutOpensOnlyFromBehindAndThenFromBothSides() {
        Door door = approach(each -> each.kind() == LinkKind.SHORTCUT, 1);
        range.run(FORWARD, 50);
        assertTrue(side(door) > 0);
        approach(door::equals, -1);
        assertEquals(1, range.run(FORWARD, 40).count(RaidEvent.SHORTCUT_OPENED));
        approach(door::equals, 1);
        range.idle(250).run(FORWARD, 40);
        assertTrue(side(door) < 0);
    }

    @Test
    void aSecretIsFoundOnce() {
        approach(each -> each.kind() == LinkKind.SECRET, 1);
        assertTrue(Runs.figures(range.simulation, CombatLook.DOOR).stream()
                .anyMatch(door -> door.appearance.model == DoorState.SECRET.ordinal()));
        assertEquals(1, range.field.doors.secretsLeft());
        range.shoot().idle(250).shoot();
        assertEquals(List.of(1, 0), List.of(range.count(CoreEvent.SECRET_FOUND), range.field.doors.secretsLeft()));
    }

    @Test
    void anArenaSealsUntilItsWavesAreDestroyedAndThenPays() {
        range.world.godMode = true;
        range.ship.set(range.sortie.ground().heartOf(range.room("arena")));
        range.await(RaidEvent.LOCKDOWN, 1).idle(1);
        assertEquals(Task.SURVIVE.ordinal(), range.gauge(RaidGauge.TASK));
        assertTrue(new FlowField(range.sortie.ground().waypoints, Doors.Traveller.PLAYER)
                        .spread(range.sortie.ground().heartOf(range.room(Room.ENTRANCE)), 1e9)
                        .metresFrom(range.ship.position)
                > 1e9);
        for (int wave = 0; wave < 2; wave++) {
            assertEquals(0, range.idle(80).count(RaidEvent.LOCKDOWN_LIFTED));
            Runs.figures(range.simulation, RaidLook.FOE).stream()
                    .filter(foe -> foe.id != range.sortie.mission().reactor)
                    .forEach(foe -> range.hull(foe.id).points = 0);
        }
        range.await(RaidEvent.LOCKDOWN_LIFTED, 1).await(RaidEvent.ITEM_FOUND, 3);
    }

    @Test
    void takingAGuardedKeySpringsAnAmbush() {
        assertEquals(0, range.idle(30).count(RaidEvent.WARP_IN));
        assertTrue(range.takeKeys().count(RaidEvent.WARP_IN) > 2);
    }

    @Test
    void theWayIsShownOnRequestOrToAPlayerWhoIsLost() {
        assertEquals(0, range.idle(60).gauge(CoreGauge.OBJECTIVE));
        Snapshot asked = Runs.view(range.order(RaidOrder.GUIDE, 0).simulation);
        assertTrue(
                range.world.isClear(range.ship.position, asked.find(asked.get(CoreGauge.OBJECTIVE)).pose.position, 0));
        assertTrue(Runs.figures(range.simulation, RaidLook.GUIDE).size() > 3);
        assertEquals(
                0,
                range.order(RaidOrder.GUIDE, 0)
                        .idle(30 * World.TICKS_PER_SECOND)
                        .gauge(CoreGauge.OBJECTIVE));
        assertEquals(List.of(), Runs.figures(range.simulation, RaidLook.GUIDE));
        assertTrue(range.await(RaidEvent.GUIDE_SHOWN, 10).gauge(CoreGauge.OBJECTIVE) > 0);
    }

    @Test
    void theExitWaitsForTheReactorAndTheCountdownKills() {
        range.ship.position.set(range.world.position(range.sortie.mission().exit));
        assertEquals(0, range.idle(20).count(RaidEvent.FLY_OUT));
        range.field.doors.keys = -1;
        range.ship.position.set(range.sortie.ground().heartOf(range.room("cache")));
        range.destroy(range.sortie.mission().reactor);
        int seconds = range.gauge(CoreGauge.SECONDS_LEFT);
        range.career.hull = 1e6;
        range.idle(seconds * World.TICKS_PER_SECOND - 10);
        assertFalse(range.simulation.isOver());
        assertEquals(
                List.of(Outcome.LOST, Cause.MELTDOWN),
                List.of(range.idle(10).simulation.outcome(), range.gauge(RaidGauge.KILLED_BY)));
        assertTrue(range.count(RaidEvent.QUAKE) > 5);
    }

    @Test
    void theGateFliesTheShipOutUnharmedAndTheLevelIsPaidFor() {
        range.field.doors.keys = -1;
        range.ship.position.set(range.world.position(range.sortie.mission().exit));
        range.destroy(range.sortie.mission().reactor);
        range.field.harm.hurtPlayer(1e6, Cause.MELTDOWN, range.ahead(0, 1));
        range.run(FORWARD, 100);
        assertTrue(range.gauge(CombatGauge.JUMP) > 30
                && range.ship.position.distance(range.world.position(range.sortie.mission().exit)) < 1);
        Debrief debrief = range.idle(120).raid.progress().debrief();
        assertEquals(
                List.of(1, 1, 0, range.career.scrap),
                List.of(range.simulation.levelsCleared(), debrief.secrets(), debrief.secretsFound(), debrief.scrap()));
        assertTrue(debrief.scrap() > 0 && debrief.secondsSpared() > 0);
    }

    @ParameterizedTest
    @EnumSource(Difficulty.class)
    void difficultyScalesTheDamage(Difficulty difficulty) {
        Range hurt = Range.of(difficulty);
        hurt.field.harm.hurtPlayer(10, Cause.MELTDOWN, hurt.ahead(0, 1));
        assertEquals(10 * difficulty.damage, hurt.damageTaken(), 1e-9);
    }

    /** Puts the ship before a door, or with -1 behind it. */
    private Door approach(Predicate<Door> which, int side) {
        Door door = range.simulation.stage().level().doors().stream()
                .filter(which)
                .min(Comparator.comparingDouble(each -> each.bounds()
                        .centre()
                        .distance(range.room(Room.EXIT).bounds().centre())))
                .orElseThrow();
        Vector3d centre = new Vector3d(door.bounds().centre());
        range.face(new Vector3d(door.facing()).mul(4.5 * side).add(centre), centre);
        return door;
    }

    private double side(Door door) {
        return new Vector3d(range.ship.position).sub(door.bounds().centre()).dot(new Vector3d(door.facing()));
    }
}
