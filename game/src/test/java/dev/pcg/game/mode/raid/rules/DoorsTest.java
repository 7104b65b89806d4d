package dev.pcg.game.mode.raid.rules;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.pcg.game.combat.CombatEvent;
import dev.pcg.game.combat.CombatGauge;
import dev.pcg.game.combat.enemy.Role;
import dev.pcg.game.engine.sim.Channel;
import dev.pcg.game.engine.sim.Command;
import dev.pcg.game.engine.sim.Flight;
import dev.pcg.level.Connection;
import dev.pcg.level.Door;
import dev.pcg.level.Spawn;
import dev.pcg.level.SpawnKind;
import java.util.List;
import java.util.stream.IntStream;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;

class DoorsTest {
    private static final Command USE = new Command().set(Channel.USE, 1).set(Channel.NO_LEVELLING, 1);
    private static final Command PUSH =
            new Command().setShare(Channel.FORWARD, 1).set(Channel.NO_LEVELLING, 1);

    private final Range range = new Range();

    @Test
    void aClosedDoorStopsShipsShotsAndSight() {
        Door door = approach(false);
        int enemy = range.enemy(Role.TURRET, beyond(door, 3));
        range.fire(60);
        range.run(PUSH, 120);
        assertFalse(range.raid.enemies.minds.get(enemy).awake);
        assertEquals(0, range.simulation.count(CombatEvent.ENEMY_HIT));
        assertTrue(range.ship.position.distance(beyond(door, 0)) > Flight.RADIUS
                && range.ship.position.distance(beyond(door, -1)) < 1);

        range.run(USE, 30);
        range.fire(60);
        assertTrue(range.simulation.count(CombatEvent.ENEMY_WOKE) > 0
                && range.simulation.count(CombatEvent.ENEMY_HIT) > 0);
    }

    @Test
    void itOpensOnlyWhenAimedAtAndStaysOpenWhileAnythingIsInIt() {
        Door door = approach(false);
        range.face(beyond(door, -3), beyond(door, -9));
        range.run(USE, 30);
        assertEquals(0, range.simulation.count(RaidEvent.DOOR_OPENED));
        approach(false);
        range.run(USE, 1);
        range.idle(600);
        assertEquals(
                List.of(1, 0),
                List.of(range.simulation.count(RaidEvent.DOOR_OPENED), range.simulation.count(RaidEvent.DOOR_CLOSED)));
        assertTrue(range.world.canSee(beyond(door, -2), beyond(door, 2)));
        range.ship.position.set(range.level.entrance().bounds().centre());
        range.idle(120);
        assertFalse(range.world.canSee(beyond(door, -2), beyond(door, 2)));
    }

    @Test
    void aLockSaysWhichKeyItNeedsAndOpensWithIt() {
        Door door = approach(true);
        range.run(USE, 60);
        assertEquals(
                List.of(2 + door.key().ordinal(), 1, 0),
                List.of(
                        range.gauge(CombatGauge.DOOR),
                        range.simulation.count(RaidEvent.DOOR_REFUSED),
                        range.simulation.count(RaidEvent.DOOR_OPENED)));
        range.takeKeys();
        approach(true);
        range.run(USE, 40);
        assertEquals(1, range.simulation.count(RaidEvent.DOOR_UNLOCKED));
        assertEquals(1 << door.key().ordinal(), range.gauge(CombatGauge.KEYS));
        assertTrue(range.world.canSee(beyond(door, -2), beyond(door, 2)));
    }

    @Test
    void anEnemyHuntsThePlayerThroughTunnelsAndDoors() {
        for (Connection tunnel : range.level.connections().stream()
                .filter(each -> each.key() == null && each.from() == 0)
                .toList()) {
            range.ship.position.set(range.level.spawns(SpawnKind.PLAYER).get(0).position());
            Spawn lair = range.level.spawns(SpawnKind.ENEMY).stream()
                    .filter(spawn -> spawn.room() == tunnel.to())
                    .findFirst()
                    .orElseThrow();
            int enemy = range.enemy(Role.SKIRMISHER, new Vector3d(lair.position()));
            range.raid.enemies.minds.get(enemy).awake = true;
            assertFalse(range.world.canSee(range.world.position(enemy), range.ship.position));
            assertTrue(IntStream.range(0, 2400).anyMatch(tick -> {
                range.idle(1);
                return range.world.canSee(range.world.position(enemy), range.ship.position);
            }));
            range.world.entities.delete(enemy);
        }
        assertTrue(range.simulation.count(RaidEvent.DOOR_OPENED) >= 2);
    }

    private Door approach(boolean locked) {
        Door door = range.level.doors().stream()
                .filter(each -> (each.key() != null) == locked)
                .findFirst()
                .orElseThrow();
        range.face(beyond(door, -3), beyond(door, 0));
        return door;
    }

    private static Vector3d beyond(Door door, double metres) {
        return new Vector3d(door.bounds().centre()).fma(-metres, door.facing());
    }
}
