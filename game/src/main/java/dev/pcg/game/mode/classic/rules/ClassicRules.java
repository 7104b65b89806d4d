package dev.pcg.game.mode.classic.rules;

import dev.pcg.Recipe;
import dev.pcg.Seed;
import dev.pcg.game.combat.CombatGauge;
import dev.pcg.game.combat.Ore;
import dev.pcg.game.combat.StartingPose;
import dev.pcg.game.combat.enemy.Enemies;
import dev.pcg.game.combat.enemy.PathFollower;
import dev.pcg.game.combat.weapon.Bullets;
import dev.pcg.game.combat.weapon.CrystalClusters;
import dev.pcg.game.combat.weapon.Damage;
import dev.pcg.game.engine.ecs.Entities;
import dev.pcg.game.engine.ecs.StateHash;
import dev.pcg.game.engine.ecs.Transform;
import dev.pcg.game.engine.sim.Channel;
import dev.pcg.game.engine.sim.Checkpoint;
import dev.pcg.game.engine.sim.Command;
import dev.pcg.game.engine.sim.CoreEvent;
import dev.pcg.game.engine.sim.CoreGauge;
import dev.pcg.game.engine.sim.Flight;
import dev.pcg.game.engine.sim.Rules;
import dev.pcg.game.engine.sim.Saved;
import dev.pcg.game.engine.sim.Setup;
import dev.pcg.game.engine.sim.Snapshot;
import dev.pcg.game.engine.sim.Stage;
import dev.pcg.game.engine.sim.StagePlan;
import dev.pcg.game.engine.sim.World;
import org.jspecify.annotations.Nullable;

/** Clear each mine of its enemies, for as long as you live. */
public final class ClassicRules implements Rules {
    static final int FULL_HEALTH = 100;
    static final int STARTING_HEALTH = 30;

    /** Time to see the last explosion, and to catch the last shards. */
    private static final int JUMP_TICKS = 3 * World.TICKS_PER_SECOND;

    /** This mode hangs no doors, so no way is locked. */
    private static final int EVERY_KEY = -1;

    private final World world;
    private final Seed seed;
    private final @Nullable Recipe<?> chosen;
    private final Flight flight = new Flight();
    private final Bullets bullets;
    private final Cannon cannon;
    private final Enemies enemies;
    private final Sentries sentries;
    private final CrystalClusters clusters;
    private int health = STARTING_HEALTH;
    private long experience;
    private int jumpTicks;

    public ClassicRules(World world, Setup setup) {
        this.world = world;
        seed = setup.seed();
        chosen = setup.level();
        Damage damage = new Damage(world, points -> health = Math.max(0, health - (int) points));
        bullets = new Bullets(world, damage);
        cannon = new Cannon(world, bullets);
        enemies = new Enemies(world, bullets, damage);
        sentries = new Sentries(world, enemies);
        clusters = new CrystalClusters(world, damage.hulls, this::collect);
        Checkpoint resumed = setup.resumed();
        if (resumed != null && resumed.state() instanceof ClassicSave saved) {
            health = saved.health();
            experience = saved.experience();
            flight.set(saved.flight());
            cannon.cooldownSeconds = saved.cooldownSeconds();
            cannon.side = saved.firedLeft() ? -1 : 1;
        }
    }

    @Override
    public Saved save() {
        return new ClassicSave(health, experience, new Flight().set(flight), cannon.cooldownSeconds, cannon.side < 0);
    }

    @Override
    public StagePlan plan(int level) {
        return level == 1 && chosen != null ? ClassicStages.plan(seed, level, chosen) : ClassicStages.plan(seed, level);
    }

    @Override
    public void populate(Stage stage) {
        world.spawnPlayer(stage);
        sentries.populate(stage, experience);
        clusters.populate(stage);
        faceTheWayOn(stage);
        if (stage.number() == 1 && chosen != null) {
            StartingPose.lookPastWalls(world.transforms.get(world.player), world.walls());
        }
        jumpTicks = 0;
    }

    @Override
    public Standing step(Command command) {
        flight.step(command, world.transforms.get(world.player), world.velocity(world.player));
        cannon.step(command.get(Channel.FIRE) != 0, Progression.weaponLevel(experience));
        world.physics.step(World.TICK_SECONDS);
        world.announceBumps();
        bullets.land();
        if (health == 0) {
            world.announce(CoreEvent.PLAYER_DESTROYED, world.position(world.player), 0);
            return Standing.LOST;
        }
        clusters.step();
        sentries.roam();
        if (enemies.step() == 0 && jumpTicks++ == 0) {
            bullets.ceaseFire();
            world.announce(CoreEvent.LEVEL_CLEARED, world.position(world.player), 0);
        }
        return jumpTicks == JUMP_TICKS ? Standing.LEVEL_CLEARED : Standing.PLAYING;
    }

    @Override
    public void setExperience(int total) {
        experience = total;
    }

    @Override
    public void show(Snapshot snapshot) {
        int weapon = Progression.weaponLevel(experience);
        long floor = Progression.experienceToLeave(weapon - 1);
        snapshot.set(CoreGauge.HEALTH, health);
        snapshot.set(ClassicGauge.WEAPON_LEVEL, weapon);
        snapshot.set(ClassicGauge.EXPERIENCE, (int) (experience - floor));
        snapshot.set(ClassicGauge.EXPERIENCE_NEEDED, (int) (Progression.experienceToLeave(weapon) - floor));
        snapshot.set(CombatGauge.ENEMIES_LEFT, enemies.minds.size());
        snapshot.set(CoreGauge.OBJECTIVE, sentries.objective());
        snapshot.set(CombatGauge.KEYS, EVERY_KEY);
        snapshot.set(CombatGauge.JUMP, 100 * jumpTicks / JUMP_TICKS);
    }

    @Override
    public void addTo(StateHash hash) {
        flight.addTo(hash.add(health).add(experience).add(jumpTicks));
        cannon.addTo(hash);
    }

    private void faceTheWayOn(Stage stage) {
        int first = sentries.objective();
        if (first != Entities.NONE) {
            Transform ship = world.transforms.get(world.player);
            PathFollower way = new PathFollower(stage, world.walls());
            way.setKeys(EVERY_KEY);
            StartingPose.face(ship, way.next(ship.position, world.position(first)));
        }
    }

    private void collect(Ore ore) {
        health = Math.min(FULL_HEALTH, health + ore.health);
        int before = Progression.weaponLevel(experience);
        experience += ore.experience;
        if (Progression.weaponLevel(experience) > before) {
            world.announce(ClassicEvent.WEAPON_UPGRADED, world.position(world.player), before + 1);
        }
    }
}
