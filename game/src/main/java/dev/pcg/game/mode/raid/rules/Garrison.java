package dev.pcg.game.mode.raid.rules;

import dev.pcg.director.Encounter;
import dev.pcg.game.combat.StageModels;
import dev.pcg.game.combat.enemy.Enemies;
import dev.pcg.game.combat.enemy.EnemyRank;
import dev.pcg.game.combat.enemy.Faction;
import dev.pcg.game.combat.enemy.FirePattern;
import dev.pcg.game.combat.enemy.Mind;
import dev.pcg.game.combat.enemy.Role;
import dev.pcg.game.combat.weapon.Damage;
import dev.pcg.game.combat.weapon.Hull;
import dev.pcg.game.engine.sim.Difficulty;
import dev.pcg.game.engine.sim.Stage;
import dev.pcg.game.engine.sim.World;
import dev.pcg.level.Room;
import dev.pcg.level.Spawn;
import dev.pcg.level.SpawnKind;
import dev.pcg.mesh.Bounds;
import java.util.List;
import org.joml.Vector3d;
import org.joml.Vector3f;

/** Turns the director's encounters into a faction's ships. */
final class Garrison {
    private static final double HULL_PER_LEVEL = 0.12;
    private static final double HULL_PER_LEVEL_SQUARED = 0.012;
    private static final double FIRST_DAMAGE = 0.8;
    private static final double DAMAGE_PER_LEVEL = 0.16;
    private static final double BOSS_REACH = 10.5;
    private static final int BOSS_WAVES = 2;

    private final World world;
    private final Enemies enemies;
    private final Damage damage;
    private final Stage stage;
    private final Difficulty difficulty;
    private final Faction faction;

    /** The director does not place the boss, but its pressure counts. */
    private final int bossRank;

    private int wavesLaunched;

    Garrison(World world, Enemies enemies, Damage damage, Stage stage, Difficulty difficulty, double pressure) {
        bossRank = (int) Math.max(1, Math.min(5, Math.round(3 * Math.sqrt(pressure))));
        this.world = world;
        this.enemies = enemies;
        this.damage = damage;
        this.stage = stage;
        this.difficulty = difficulty;
        faction = Faction.of(stage.level().recipe().seed());
    }

    void place(Encounter encounter) {
        Role role = faction.drawRole(encounter.seed().rng());
        // A turret would plug a passage.
        place(
                encounter.spawn(),
                role == Role.TURRET && encounter.spawn().room() == Room.NONE ? Role.SKIRMISHER : role,
                encounter.difficulty());
    }

    int place(Spawn spawn, Role role, int rank) {
        int model =
                StageModels.FIRST_ENEMY_MODEL + Role.RAIDERS.indexOf(role) + Role.RAIDERS.size() * world.rng.below(2);
        FirePattern pattern = role == Role.TURRET && rank > 1
                ? (rank % 2 == 0 ? FirePattern.WIDE_FIVE : FirePattern.NARROW_FOUR)
                : FirePattern.SINGLE;
        return enemies.spawn(
                stage,
                spawn,
                recruit(
                        model,
                        Enemies.USUAL_REACH,
                        role,
                        rank,
                        pattern,
                        role == Role.CHARGER || role == Role.SNIPER ? 1 : 1 + rank));
    }

    int placeBoss(Room room) {
        Bounds open = Mission.openPart(room);
        double reach = Math.min(BOSS_REACH, 0.46 * open.size().y());
        Spawn spawn = new Spawn(SpawnKind.ENEMY, open.centre(), new Vector3f(1, 0, 0), (float) reach, room.id(), null);
        return enemies.spawn(
                stage, spawn, recruit(StageModels.BOSS_MODEL, reach, Role.BOSS, bossRank, FirePattern.WIDE_FIVE, 5));
    }

    /** As it weakens, it changes its pattern and launches escorts. */
    void command(int boss) {
        Hull hull = damage.hulls.get(boss);
        if (wavesLaunched < BOSS_WAVES && hull.points < hull.most * (BOSS_WAVES - wavesLaunched) / (BOSS_WAVES + 1)) {
            Mind mind = enemies.minds.get(boss);
            mind.pattern = wavesLaunched++ % 2 == 0 ? FirePattern.NARROW_FOUR : FirePattern.WIDE_FIVE;
            for (Role role : List.of(Role.CHARGER, Role.SKIRMISHER)) {
                Vector3f at = world.rng
                        .unitVector(new Vector3d())
                        .mul(2)
                        .add(world.position(boss))
                        .get(new Vector3f());
                place(new Spawn(SpawnKind.ENEMY, at, new Vector3f(0, 0, 1), 2, mind.room, null), role, bossRank);
            }
        }
    }

    double toughness() {
        int later = stage.number() - 1;
        // Gear grows about linearly, so a square makes sure that every run ends.
        return difficulty.hull * (1 + HULL_PER_LEVEL * later + HULL_PER_LEVEL_SQUARED * later * later);
    }

    private Enemies.Recruit recruit(int model, double reach, Role role, int rank, FirePattern pattern, int sequence) {
        return new Enemies.Recruit(
                model,
                reach,
                role,
                role.tune(EnemyRank.ALL.get(rank - 1), faction),
                pattern,
                sequence,
                role.hull * (0.7 + 0.15 * rank) * toughness(),
                Math.max(0.05, role.armour + faction.armour),
                role.damage * (FIRST_DAMAGE + DAMAGE_PER_LEVEL * (stage.number() - 1)));
    }
}
