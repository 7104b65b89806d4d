package dev.pcg.game.mode.classic.rules;

import dev.pcg.game.combat.StageModels;
import dev.pcg.game.combat.enemy.Enemies;
import dev.pcg.game.combat.enemy.EnemyRank;
import dev.pcg.game.combat.enemy.FirePattern;
import dev.pcg.game.combat.enemy.Mind;
import dev.pcg.game.engine.ecs.Directions;
import dev.pcg.game.engine.ecs.Entities;
import dev.pcg.game.engine.sim.Stage;
import dev.pcg.game.engine.sim.World;
import dev.pcg.level.Room;
import dev.pcg.level.Spawn;
import dev.pcg.level.SpawnKind;
import dev.pcg.mesh.Bounds;
import java.util.ArrayList;
import java.util.List;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** The classic mode's enemies, which keep to their rooms. */
public final class Sentries {
    private static final int LONGEST_SEQUENCE = 10;
    private static final double WALL_MARGIN = 3;
    private static final double RESPONSE = 1.8;

    private final World world;
    private final Enemies enemies;
    private final Vector3d heading = new Vector3d();
    private List<Room> rooms = List.of();

    public Sentries(World world, Enemies enemies) {
        this.world = world;
        this.enemies = enemies;
    }

    public void populate(Stage stage, long experience) {
        for (Room room : stage.level().rooms()) {
            if (room.id() != stage.level().entrance().id()) {
                List<Spawn> places = new ArrayList<>(stage.level().spawns(SpawnKind.ENEMY));
                places.removeIf(place -> place.room() != room.id());
                world.rng.shuffle(places);
                for (Spawn place :
                        places.subList(0, Math.min(places.size(), Progression.enemiesInRoom(world.rng, experience)))) {
                    spawn(stage, place, EnemyRank.draw(world.rng, stage.number()), world.rng.pick(FirePattern.ALL));
                }
            }
        }
    }

    public int spawn(Stage stage, Spawn place, EnemyRank rank, FirePattern pattern) {
        rooms = stage.level().rooms();
        int model = StageModels.FIRST_ENEMY_MODEL + world.rng.below(StageModels.ENEMY_MODELS);
        int sequence = world.rng.between(1, LONGEST_SEQUENCE);
        return enemies.spawn(stage, place, new Enemies.Recruit(model, rank, pattern, sequence));
    }

    public void roam() {
        for (int place = 0; place < enemies.minds.size(); place++) {
            Mind mind = enemies.minds.at(place);
            Vector3dc position = world.position(enemies.minds.id(place));
            mind.secondsToNewGoal -= World.TICK_SECONDS;
            if (mind.secondsToNewGoal <= 0 || position.distance(mind.goal) < WALL_MARGIN) {
                Bounds room = rooms.get(mind.room).bounds();
                for (int axis = 0; axis < 3; axis++) {
                    double margin = Math.min(
                            WALL_MARGIN, (room.max().get(axis) - room.min().get(axis)) / 2);
                    mind.goal.setComponent(
                            axis,
                            world.rng.uniform(
                                    room.min().get(axis) + margin, room.max().get(axis) - margin));
                }
                mind.secondsToNewGoal = world.rng.uniform(2, 5);
            }
            Directions.between(position, mind.goal, heading).mul(mind.awake ? mind.rank.speed() : 0);
            world.velocity(enemies.minds.id(place)).lerp(heading, RESPONSE * World.TICK_SECONDS);
        }
    }

    /** The one to head for: the nearest in sight, or else in the earliest room that has any. */
    public int objective() {
        int best = Entities.NONE;
        double least = Double.POSITIVE_INFINITY;
        for (int place = 0; place < enemies.minds.size(); place++) {
            Mind mind = enemies.minds.at(place);
            // Rooms of one depth are taken in turn, as the nearest through the rock changes on the way to it.
            double cost = 1e6 * (mind.seesPlayer ? -1 : rooms.get(mind.room).depth() * rooms.size() + mind.room)
                    + world.position(enemies.minds.id(place)).distance(world.position(world.player));
            if (cost < least) {
                least = cost;
                best = enemies.minds.id(place);
            }
        }
        return best;
    }
}
