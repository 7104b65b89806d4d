package dev.pcg.game.mode.raid.rules;

import dev.pcg.director.PlayerReport;
import dev.pcg.director.Population;
import dev.pcg.game.combat.CombatGauge;
import dev.pcg.game.combat.Ore;
import dev.pcg.game.combat.enemy.Enemies;
import dev.pcg.game.combat.enemy.Pursuit;
import dev.pcg.game.combat.weapon.Bullets;
import dev.pcg.game.combat.weapon.CrystalClusters;
import dev.pcg.game.combat.weapon.Damage;
import dev.pcg.game.combat.weapon.Gun;
import dev.pcg.game.combat.weapon.Slot;
import dev.pcg.game.engine.ecs.StateHash;
import dev.pcg.game.engine.sim.Channel;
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
import dev.pcg.level.Level;
import dev.pcg.level.SpawnKind;
import dev.pcg.level.tunnel.TunnelLevel;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Level after level of keys, reactor and exit. From the second on, each starts docked, where scrap is spent. */
public final class RaidRules implements Rules {
    /** All that starts afresh with each level. */
    record Sortie(
            Flight flight,
            Systems systems,
            Arsenal arsenal,
            Spoils spoils,
            Garrison garrison,
            Mission mission,
            Pursuit pursuit,
            int level,
            double size,
            int earlierHits) {}

    final Damage damage;
    final Enemies enemies;
    final Traps traps;
    final Pickups pickups;

    private final World world;
    private final Setup setup;
    private final Career career;
    private final Workshop workshop;
    private final Bullets bullets;
    private final Doors doors;
    private final CrystalClusters clusters;
    private @Nullable Sortie sortie;
    private boolean docked;
    private int ticks;

    public RaidRules(World world, Setup setup) {
        this(
                world,
                setup,
                setup.resumed() == null
                        ? Career.start(setup.adapts())
                        : ((Career) setup.resumed().state()).copy());
    }

    public RaidRules(World world, Setup setup, Career career) {
        this.world = world;
        this.setup = setup;
        this.career = career;
        workshop = new Workshop(career, setup.seed());
        damage = new Damage(
                world,
                points -> sortie().systems.hurt(sortie().mission.isLeaving() ? 0 : points * setup.difficulty().damage));
        bullets = new Bullets(world, damage);
        enemies = new Enemies(
                world, bullets, damage, (id, mind) -> sortie().spoils.leaveWreck(world.position(id), mind));
        doors = new Doors(world, enemies.minds);
        traps = new Traps(world, damage);
        pickups = new Pickups(world);
        clusters = new CrystalClusters(world, damage, this::collect);
    }

    public Career career() {
        return career;
    }

    public boolean isDocked() {
        return docked;
    }

    public Arsenal arsenal() {
        return sortie().arsenal;
    }

    @Override
    public Optional<Saved> suspend() {
        return docked ? Optional.of(career.copy()) : Optional.empty();
    }

    @Override
    public StagePlan plan(int level) {
        return RaidStages.plan(setup.seed(), level);
    }

    @Override
    public void populate(Stage stage) {
        Level level = stage.level();
        Population population = career.director.populate(level);
        world.spawnPlayer(stage);
        doors.populate(level);
        Systems systems = new Systems(career);
        Arsenal arsenal = new Arsenal(world, career, systems, bullets, damage);
        Spoils spoils = new Spoils(world, career, systems, arsenal, pickups, stage.number(), population.luck());
        Garrison garrison = new Garrison(world, enemies, damage, stage, setup.difficulty(), career.director.pressure());
        Mission mission = new Mission(world, damage, garrison, pickups, level, setup.difficulty());
        spoils.populate(population);
        population.of(SpawnKind.ENEMY).stream()
                .filter(enemy -> !mission.crowds(enemy.spawn()))
                .forEach(garrison::place);
        population.of(SpawnKind.TRAP).forEach(trap -> traps.place(trap.spawn()));
        if (level instanceof TunnelLevel) {
            clusters.populate(stage);
        }
        sortie = new Sortie(
                new Flight(),
                systems,
                arsenal,
                spoils,
                garrison,
                mission,
                new Pursuit(world, enemies, damage, level),
                stage.number(),
                population.size(),
                damage.directHits());
        ticks = 0;
        docked = stage.number() > 1;
        if (!docked) {
            systems.charge();
        }
    }

    @Override
    public Standing step(Command command) {
        Sortie now = sortie();
        int value = command.get(Channel.ORDER_VALUE);
        if (docked || command.order().pausesTheWorld()) {
            if (docked && command.order() == RaidOrder.LAUNCH) {
                docked = false;
                now.systems.charge();
            } else if (workshop.obey(command.order(), value, docked) && command.order() == RaidOrder.EQUIP) {
                world.announce(RaidEvent.ITEM_EQUIPPED, world.position(world.player), 0);
            }
            return Standing.PAUSED;
        }
        if (command.order() == RaidOrder.CHOOSE_WEAPON) {
            now.arsenal.choose(value);
        } else if (command.order() == RaidOrder.USE_SUPPLY && now.systems.useSupply()) {
            world.announce(RaidEvent.SUPPLY_USED, world.position(world.player), 0);
        }
        ticks++;
        double speed = now.systems.step(command.get(Channel.BOOST) != 0);
        now.flight.step(
                command,
                world.transforms.get(world.player),
                world.velocity(world.player),
                speed,
                career.loadout().agility());
        now.arsenal.step(command.get(Channel.FIRE) != 0);
        world.physics.step(World.TICK_SECONDS);
        world.announceBumps();
        bullets.land();
        traps.step();
        doors.step(command.get(Channel.USE) != 0, now.spoils.keys);
        now.pursuit.step(now.spoils.keys);
        enemies.step();
        Standing standing = career.hull == 0 ? Standing.LOST : now.mission.step();
        if (standing == Standing.LOST) {
            career.hull = 0;
            world.announce(CoreEvent.PLAYER_DESTROYED, world.position(world.player), 0);
            return standing;
        }
        pickups.step(now.spoils);
        clusters.step();
        if (standing == Standing.LEVEL_CLEARED) {
            debrief(now);
        }
        return standing;
    }

    @Override
    public void setExperience(int scrap) {
        career.scrap = scrap;
    }

    @Override
    public void show(Snapshot snapshot) {
        Loadout loadout = career.loadout();
        Sortie now = sortie();
        Gun gun = loadout.gun(career.weapon);

        int weapons = 0;
        for (int i = 0; i < Slot.WEAPONS.size(); i++) {
            weapons |= career.fitted(Slot.WEAPONS.get(i)) == null ? 0 : 1 << i;
        }
        snapshot.set(CoreGauge.HEALTH, percent(career.hull, loadout.hull()));
        snapshot.set(RaidGauge.HULL, (int) Math.ceil(career.hull));
        snapshot.set(RaidGauge.ARMOUR, (int) Math.ceil(career.armour));
        snapshot.set(RaidGauge.SHIELD, percent(now.systems.shield, loadout.shield()));
        snapshot.set(RaidGauge.BOOST, percent(now.systems.boostSeconds, loadout.boostSeconds()));
        snapshot.set(RaidGauge.ENERGY, percent(now.systems.energy, loadout.energy()));
        snapshot.set(RaidGauge.WEAPON, career.weapon.ordinal());
        snapshot.set(RaidGauge.WEAPONS, weapons);
        snapshot.set(RaidGauge.AMMUNITION, gun == null || gun.magazine() == 0 ? -1 : career.rounds(career.weapon));
        snapshot.set(RaidGauge.SUPPLY_CHARGES, loadout.supplyCharges());
        snapshot.set(CombatGauge.SCRAP, career.scrap);
        snapshot.set(CombatGauge.KEYS, now.spoils.keys);
        snapshot.set(CombatGauge.DOOR, doors.prompt());
        snapshot.set(CombatGauge.SENSOR_RANGE, (int) loadout.sensorRange());
        snapshot.set(CombatGauge.ENEMIES_LEFT, enemies.minds.size());
        now.mission.show(snapshot);
    }

    @Override
    public void addTo(StateHash hash) {
        Sortie now = sortie();
        career.addTo(hash.add(docked).add(ticks).add(now.spoils.keys));
        now.flight.addTo(hash);
        now.systems.addTo(hash);
        now.arsenal.addTo(hash);
        now.mission.addTo(hash);
    }

    static int percent(double part, double whole) {
        return (int) Math.max(0, Math.ceil(100 * part / whole - 1e-9));
    }

    /** For a raid that is over, however it ended. The ship is whole again, so that it can set out on another. */
    public void recover() {
        docked = false;
        career.hull = career.loadout().hull();
        career.armour = Math.ceil(career.armour);
    }

    Sortie sortie() {
        return Objects.requireNonNull(sortie, "no level has been loaded");
    }

    /** The difficulty setting is divided out of the damage, or the director would undo it. */
    private void debrief(Sortie done) {
        Loadout loadout = career.loadout();
        double accuracy = Math.min(1, (damage.directHits() - done.earlierHits) / Math.max(1.0, done.arsenal.shots));
        double bars = done.systems.damageTaken / setup.difficulty().damage / loadout.hull();
        career.director = career.director.after(
                new PlayerReport(loadout.power(), accuracy, bars, 0, ticks * World.TICK_SECONDS, done.level),
                done.size);
        career.hull = Math.ceil(career.hull);
        career.armour = Math.ceil(career.armour);
    }

    private void collect(Ore ore) {
        sortie().systems.repair(ore.health);
        sortie().systems.energy = Math.min(career.loadout().energy(), sortie().systems.energy + ore.experience);
    }
}
