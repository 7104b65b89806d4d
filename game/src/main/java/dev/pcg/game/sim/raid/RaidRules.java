package dev.pcg.game.sim.raid;

import dev.pcg.director.PlayerReport;
import dev.pcg.director.Population;
import dev.pcg.game.content.Ore;
import dev.pcg.game.content.RaidStages;
import dev.pcg.game.content.Slot;
import dev.pcg.game.content.Stage;
import dev.pcg.game.content.StagePlan;
import dev.pcg.game.sim.Channel;
import dev.pcg.game.sim.Command;
import dev.pcg.game.sim.EventKind;
import dev.pcg.game.sim.Flight;
import dev.pcg.game.sim.Gauge;
import dev.pcg.game.sim.Order;
import dev.pcg.game.sim.Rules;
import dev.pcg.game.sim.Saved;
import dev.pcg.game.sim.Setup;
import dev.pcg.game.sim.Snapshot;
import dev.pcg.game.sim.World;
import dev.pcg.game.sim.ai.Enemies;
import dev.pcg.game.sim.ai.Pursuit;
import dev.pcg.game.sim.combat.Bullets;
import dev.pcg.game.sim.combat.Clusters;
import dev.pcg.game.sim.combat.Damage;
import dev.pcg.game.sim.ecs.StateHash;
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
    private final Clusters clusters;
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

    RaidRules(World world, Setup setup, Career career) {
        this.world = world;
        this.setup = setup;
        this.career = career;
        workshop = new Workshop(career, setup.seed());
        damage = new Damage(
                world,
                points -> sortie().systems.hurt(sortie().mission.isLeaving() ? 0 : points * setup.challenge().damage));
        bullets = new Bullets(world, damage);
        enemies = new Enemies(
                world, bullets, damage, (id, mind) -> sortie().spoils.leaveWreck(world.position(id), mind));
        doors = new Doors(world, enemies.minds);
        traps = new Traps(world, damage);
        pickups = new Pickups(world);
        clusters = new Clusters(world, damage, this::collect);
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
    public RaidRules raid() {
        return this;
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
        Garrison garrison = new Garrison(world, enemies, damage, stage, setup.challenge(), career.director.pressure());
        Mission mission = new Mission(world, damage, garrison, pickups, level, setup.challenge());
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
            if (docked && command.order() == Order.LAUNCH) {
                docked = false;
                now.systems.charge();
            } else if (workshop.obey(command.order(), value, docked) && command.order() == Order.EQUIP) {
                world.announce(EventKind.ITEM_EQUIPPED, world.position(world.player), 0);
            }
            return Standing.PAUSED;
        }
        if (command.order() == Order.CHOOSE_WEAPON) {
            now.arsenal.choose(value);
        } else if (command.order() == Order.USE_SUPPLY && now.systems.useSupply()) {
            world.announce(EventKind.SUPPLY_USED, world.position(world.player), 0);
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
            world.announce(EventKind.PLAYER_DESTROYED, world.position(world.player), 0);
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
        snapshot.set(Gauge.HEALTH, percent(career.hull, loadout.hull()));
        snapshot.set(Gauge.HULL, (int) Math.ceil(career.hull));
        snapshot.set(Gauge.ARMOUR, (int) Math.ceil(career.armour));
        snapshot.set(Gauge.SHIELD, percent(now.systems.shield, loadout.shield()));
        snapshot.set(Gauge.BOOST, percent(now.systems.boostSeconds, loadout.boostSeconds()));
        snapshot.set(Gauge.ENERGY, percent(now.systems.energy, loadout.energy()));
        snapshot.set(Gauge.WEAPON, career.weapon.ordinal());
        snapshot.set(Gauge.WEAPONS, weapons);
        snapshot.set(Gauge.AMMUNITION, gun == null || gun.magazine() == 0 ? -1 : career.rounds(career.weapon));
        snapshot.set(Gauge.SUPPLY_CHARGES, loadout.supplyCharges());
        snapshot.set(Gauge.SCRAP, career.scrap);
        snapshot.set(Gauge.KEYS, now.spoils.keys);
        snapshot.set(Gauge.DOOR, doors.prompt());
        snapshot.set(Gauge.SENSOR_RANGE, (int) loadout.sensorRange());
        snapshot.set(Gauge.ENEMIES_LEFT, enemies.minds.size());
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
    void recover() {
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
        double bars = done.systems.damageTaken / setup.challenge().damage / loadout.hull();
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
