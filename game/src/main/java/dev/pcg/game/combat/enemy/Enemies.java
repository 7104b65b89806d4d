package dev.pcg.game.combat.enemy;

import dev.pcg.game.combat.CombatEvent;
import dev.pcg.game.combat.CombatLook;
import dev.pcg.game.combat.weapon.Bullets;
import dev.pcg.game.combat.weapon.Damage;
import dev.pcg.game.combat.weapon.Warhead;
import dev.pcg.game.engine.collision.Collider;
import dev.pcg.game.engine.collision.Shape;
import dev.pcg.game.engine.data.GameData;
import dev.pcg.game.engine.ecs.Store;
import dev.pcg.game.engine.ecs.Transform;
import dev.pcg.game.engine.sim.CoreEvent;
import dev.pcg.game.engine.sim.Layers;
import dev.pcg.game.engine.sim.Stage;
import dev.pcg.game.engine.sim.World;
import dev.pcg.level.Spawn;
import dev.pcg.mesh.Placement;
import dev.pcg.ship.Ship;
import org.joml.Vector3d;

/** What all enemies do: sleep until they see the player, fight, and are destroyed. */
public final class Enemies {
    /** In metres from its middle. */
    static final double REACH = 1.7;

    static final double WARNING_SECONDS =
            GameData.read("sentry").required("warningSeconds").number();

    private static final double DAMAGE =
            GameData.read("sentry").required("damage").number();

    /** Hulls are rounded by this much, so that a shot that grazes a wing counts. */
    private static final double PADDING = 0.2;

    /** One to place. */
    public record Recruit(int model, EnemyRank rank, FirePattern pattern, int sequenceLength) {}

    public final Store<Mind> minds;

    private final World world;
    private final Damage damage;
    private final Gunnery gunnery;

    public Enemies(World world, Bullets bullets, Damage damage) {
        this.world = world;
        this.damage = damage;
        minds = world.entities.store(Mind::new);
        gunnery = new Gunnery(world, bullets);
    }

    public int spawn(Stage stage, Spawn place, Recruit recruit) {
        Ship ship = stage.ship(recruit.model);
        double scale = REACH / ship.reach();
        Shape hull = Shape.hull(
                ship.collisionShape().points().stream()
                        .map(point -> new Vector3d(point).mul(scale))
                        .toList(),
                PADDING);
        int id = world.spawn(new Transform().set(Placement.facing(stage.aloft(place), place.facing(), 1)));
        world.appearances.add(id).set(CombatLook.ENEMY, recruit.model, recruit.rank.number(), scale);
        Collider.Response response = recruit.rank.speed() > 0 ? Collider.Response.SLIDE : Collider.Response.FIXED;
        world.physics.colliders.add(id).set(hull, response, Layers.ENEMY, Layers.ENEMY | Layers.DOOR | Layers.FIXTURE);
        damage.hulls.add(id).points = recruit.rank.hitsToDestroy();
        Mind mind = minds.add(id);
        mind.rank = recruit.rank;
        mind.pattern = recruit.pattern;
        mind.warhead = new Warhead(recruit.rank.number(), DAMAGE);
        mind.sequenceLength = recruit.sequenceLength;
        mind.shotsLeft = recruit.sequenceLength;
        mind.room = place.room();
        mind.awake = false;
        mind.seesPlayer = false;
        mind.goal.set(world.position(id));
        mind.secondsToShot = WARNING_SECONDS + world.rng.uniform(0.2, 1.2);
        mind.secondsToNewGoal = 0;
        return id;
    }

    /** Returns how many are left. */
    public int step() {
        int left = 0;
        for (int place = 0; place < minds.size(); place++) {
            int id = minds.id(place);
            Mind mind = minds.at(place);
            if (damage.hulls.get(id).points <= 0) {
                world.announce(CoreEvent.ENEMY_DESTROYED, world.position(id), (int) REACH);
                world.entities.delete(id);
                continue;
            }
            left++;
            mind.seesPlayer = world.canSee(world.position(id), world.position(world.player));
            if (mind.seesPlayer && !mind.awake) {
                mind.awake = true;
                world.announce(CombatEvent.ENEMY_WOKE, world.position(id), mind.rank.number());
            }
            if (mind.awake) {
                gunnery.step(id, mind);
            }
        }
        return left;
    }
}
