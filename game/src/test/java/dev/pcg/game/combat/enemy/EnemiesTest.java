package dev.pcg.game.combat.enemy;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.pcg.Listener;
import dev.pcg.Seed;
import dev.pcg.game.Runs;
import dev.pcg.game.combat.CombatEvent;
import dev.pcg.game.combat.CombatLook;
import dev.pcg.game.combat.weapon.Bullets;
import dev.pcg.game.combat.weapon.Damage;
import dev.pcg.game.engine.collision.Collider;
import dev.pcg.game.engine.collision.Shape;
import dev.pcg.game.engine.ecs.Directions;
import dev.pcg.game.engine.ecs.Transform;
import dev.pcg.game.engine.sim.Layers;
import dev.pcg.game.engine.sim.Stage;
import dev.pcg.game.engine.sim.World;
import dev.pcg.game.mode.classic.rules.ClassicStages;
import dev.pcg.game.mode.classic.rules.Sentries;
import dev.pcg.level.Spawn;
import dev.pcg.level.SpawnKind;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.IntStream;
import org.joml.Vector3d;
import org.joml.Vector3f;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class EnemiesTest {
    private final Stage stage = ClassicStages.plan(Seed.of(42), 1).generate(Listener.NONE);
    private final World world = new World();
    private final Damage damage = new Damage(world, points -> {});
    private final Bullets bullets = new Bullets(world, damage);
    private final Enemies enemies = new Enemies(world, bullets, damage);
    private final Sentries sentries = new Sentries(world, enemies);
    private final Spawn place = stage.level().spawns(SpawnKind.ENEMY).stream()
            .filter(spawn -> spawn.room() == stage.level().exit().id())
            .findFirst()
            .orElseThrow();

    @BeforeEach
    void placePlayer() {
        world.enter(stage);
        world.player = world.spawn(
                new Transform().set(new Vector3d(stage.level().exit().bounds().centre())));
        world.physics.colliders.add(world.player).set(Shape.sphere(1), Collider.Response.FIXED, Layers.PLAYER, 0);
    }

    @Test
    void sleepsBehindWallsThenWakesFromAnySideAndTurnsBeforeFiring() {
        Vector3d inRoom = new Vector3d(world.position(world.player));
        world.position(world.player).set(stage.level().entrance().bounds().centre());
        int id = sentries.spawn(stage, place, EnemyRank.ALL.get(0), FirePattern.SINGLE);
        Transform ship = world.transforms.get(id);
        Vector3d toPlayer = Directions.between(ship.position, inRoom, new Vector3d());
        ship.turnToward(ship.forward(new Vector3d()), toPlayer.negate(new Vector3d()), 4, new Vector3d());
        IntStream.range(0, 600).forEach(tick -> assertFalse(step()));
        assertFalse(enemies.minds.get(id).awake);

        world.position(world.player).set(inRoom);
        int ticks = 1;
        for (; !step(); ticks++) {
            assertTrue(enemies.minds.get(id).awake && ticks < 600);
        }
        assertEquals(Math.PI / EnemyRank.ALL.get(0).turnRate(), ticks / 60.0, 0.15);
        assertTrue(ship.forward(new Vector3d()).dot(toPlayer) > 0.99);
    }

    @ParameterizedTest
    @CsvSource({"0, 4", "1, 3"})
    void theMildHoldStillAndRestBetweenSequences(int index, int restSeconds) {
        int id = sentries.spawn(stage, place, EnemyRank.ALL.get(index), FirePattern.SINGLE);
        int length = enemies.minds.get(id).sequenceLength;
        int[] shots = IntStream.range(0, 3000).filter(tick -> step()).toArray();
        assertTrue(shots.length > 2 * length);
        for (int i = 1; i < shots.length; i++) {
            double seconds = (shots[i] - shots[i - 1]) / 60.0;
            assertEquals(
                    i % length == 0 ? restSeconds : EnemyRank.ALL.get(index).shotSeconds(), seconds, 0.01);
        }
        assertEquals(new Vector3d(place.position()), world.position(id));
    }

    @Test
    void theOthersRoamTheirRoomEverFaster() {
        double last = 0;
        for (EnemyRank rank : EnemyRank.ALL.subList(2, 5)) {
            int id = sentries.spawn(stage, place, rank, FirePattern.SINGLE);
            double flown = 0;
            for (int tick = 0; tick < 3600; tick++) {
                step();
                flown += world.velocity(id).length() / 60;
                assertTrue(stage.level()
                        .exit()
                        .bounds()
                        .contains(world.position(id).get(new Vector3f())));
            }
            assertTrue(flown > last + 40, "it flew " + flown);
            last = flown;
            world.entities.delete(id);
        }
    }

    @ParameterizedTest
    @CsvSource({"SINGLE, 1, 0, 0", "WIDE_FIVE, 1, 4, 9.1", "NARROW_FOUR, 0, 4, 2.6"})
    void eachPatternHasItsBullets(FirePattern pattern, int straight, int inCone, double degrees) {
        sentries.spawn(stage, place, EnemyRank.ALL.get(0), pattern);
        assertTrue(IntStream.range(0, 600).anyMatch(tick -> step()));
        Vector3d aim = world.events.get(world.events.size() - 1).direction;
        List<Double> angles = IntStream.range(0, world.appearances.size())
                .filter(i -> world.appearances.at(i).look == CombatLook.ENEMY_BULLET)
                .mapToObj(i ->
                        Math.toDegrees(world.velocity(world.appearances.id(i)).angle(aim)))
                .sorted()
                .toList();
        assertEquals(straight + inCone, angles.size());
        for (int i = 0; i < angles.size(); i++) {
            assertEquals(i < straight ? 0 : degrees, angles.get(i), 0.1);
        }
    }

    @Test
    void everyRankPatternAndSequenceLengthIsDrawn() {
        Set<String> drawn = new TreeSet<>();
        for (int i = 0; i < 100; i++) {
            sentries.populate(stage, 0);
        }
        for (int i = 0; i < enemies.minds.size(); i++) {
            Mind mind = enemies.minds.at(i);
            Collections.addAll(
                    drawn, "rank " + mind.rank.number(), mind.pattern.name(), "length " + mind.sequenceLength);
        }
        assertEquals(5 + 3 + 10, drawn.size(), drawn.toString());
    }

    /** Returns whether anything fired. */
    private boolean step() {
        world.entities.sweep();
        world.events.clear();
        world.physics.step(World.TICK_SECONDS);
        bullets.land();
        sentries.roam();
        enemies.step();
        return Runs.list(world.events).stream().anyMatch(event -> event.kind == CombatEvent.ENEMY_FIRED);
    }
}
