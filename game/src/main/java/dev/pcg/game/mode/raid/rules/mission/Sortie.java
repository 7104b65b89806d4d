package dev.pcg.game.mode.raid.rules.mission;

import dev.pcg.director.Director;
import dev.pcg.director.PlayerReport;
import dev.pcg.director.Population;
import dev.pcg.game.combat.CombatGauge;
import dev.pcg.game.combat.Ore;
import dev.pcg.game.combat.weapon.CrystalClusters;
import dev.pcg.game.combat.weapon.Hull;
import dev.pcg.game.combat.weapon.Slot;
import dev.pcg.game.engine.ecs.StateHash;
import dev.pcg.game.engine.ecs.Store;
import dev.pcg.game.engine.sim.Channel;
import dev.pcg.game.engine.sim.Command;
import dev.pcg.game.engine.sim.CoreEvent;
import dev.pcg.game.engine.sim.CoreGauge;
import dev.pcg.game.engine.sim.Difficulty;
import dev.pcg.game.engine.sim.Flight;
import dev.pcg.game.engine.sim.Rules;
import dev.pcg.game.engine.sim.Snapshot;
import dev.pcg.game.engine.sim.Stage;
import dev.pcg.game.engine.sim.World;
import dev.pcg.game.mode.raid.rules.content.Cause;
import dev.pcg.game.mode.raid.rules.content.Site;
import dev.pcg.game.mode.raid.rules.content.Tuning;
import dev.pcg.game.mode.raid.rules.enemy.Foes;
import dev.pcg.game.mode.raid.rules.fight.Battlefield;
import dev.pcg.game.mode.raid.rules.fight.LevelTally;
import dev.pcg.game.mode.raid.rules.fight.Target;
import dev.pcg.game.mode.raid.rules.gear.Career;
import dev.pcg.game.mode.raid.rules.gear.Loadout;
import dev.pcg.game.mode.raid.rules.place.Waypoints;
import dev.pcg.game.mode.raid.rules.symbol.Percent;
import dev.pcg.game.mode.raid.rules.symbol.RaidEvent;
import dev.pcg.game.mode.raid.rules.symbol.RaidGauge;
import dev.pcg.game.mode.raid.rules.symbol.RaidOrder;
import dev.pcg.game.mode.raid.rules.symbol.Task;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Plays one level after another, each from its start to its exit. */
public final class Sortie {
    private static final int LOCATE_TICKS = 10;

    /** Gear grows faster than the director expects of a game, so it is told of this share of the gain. */
    private static final double GEAR_GAIN = 0.45;

    private static final double FIRST_GEAR = 100;

    /** The director counts this share of a shield in a bar of health. With more, a weak pilot looks as good as any. */
    private static final double SHIELDS_IN_A_BAR = 0.5;

    /** All that starts afresh with each level. */
    private record Visit(
            Ground ground,
            Flight flight,
            Garrison garrison,
            Spoils spoils,
            Mission mission,
            SetPieces setPieces,
            Guide guide,
            double size,
            int secrets) {}

    public final Battlefield field;
    public final Foes foes;
    public final CrystalClusters crystals;

    private final World world;
    private final Career career;
    private final Difficulty difficulty;
    private final Pickups pickups;
    private final Store<Garrison.Arrival> arrivals;
    private @Nullable Visit visit;
    private @Nullable Meltdown meltdown;
    private int ticks;
    private int playerNode;
    private int firstScrap;

    public Sortie(World world, Career career, Difficulty difficulty) {
        this.world = world;
        this.career = career;
        this.difficulty = difficulty;
        Store<Hull> hulls = world.entities.store(Hull::new);
        field = new Battlefield(world, career, difficulty, hulls);
        foes = new Foes(world, field, difficulty, (at, foe) -> visit().spoils.leaveWreck(at, foe));
        pickups = new Pickups(world, field.doors);
        crystals = new CrystalClusters(world, hulls, this::collect);
        arrivals = world.entities.store(Garrison.Arrival::new);
    }

    public void populate(Site site, Stage stage) {
        world.spawnPlayer(stage);
        field.enter(stage.level(), site.level());
        Ground ground = new Ground(world, field.doors, site, stage);
        foes.enter(ground.waypoints, site.level());
        Population population = career.director.populate(stage.level());
        Garrison garrison = new Garrison(world, field, foes, arrivals, ground);
        Spoils spoils = new Spoils(world, field, pickups, ground, population.luck());
        Mission mission = new Mission(world, field.doors, foes, ground, garrison, spoils);
        SetPieces setPieces = new SetPieces(world, field.doors, foes, ground, garrison, spoils);
        setPieces.populate(mission.boss, mission.keys);
        garrison.populate(population);
        spoils.populate(population);
        crystals.populate(stage);
        visit = new Visit(
                ground,
                new Flight(),
                garrison,
                spoils,
                mission,
                setPieces,
                new Guide(world, ground),
                population.size(),
                field.doors.secretsLeft());
        meltdown = null;
        ticks = 0;
        playerNode = Waypoints.NONE;
    }

    /** Drops all that holds on to the level, which is megabytes. */
    public void leave() {
        visit = null;
        meltdown = null;
        foes.leave();
    }

    public Ground ground() {
        return visit().ground;
    }

    public Mission mission() {
        return visit().mission;
    }

    /** The id of what is to be taken, destroyed or reached next. */
    public int objective() {
        int captor = visit().setPieces.sealedBy();
        return world.entities.exists(captor) ? captor : visit().mission.objective();
    }

    /** Since the ship arrived. */
    public int ticks() {
        return ticks;
    }

    /** 0 until the reactor is destroyed. */
    public int secondsLeft() {
        return meltdown == null ? 0 : meltdown.secondsLeft();
    }

    public Rules.Standing step(Command command) {
        if (meltdown != null && meltdown.endingTick() > 0) {
            return meltdown.step();
        }
        Visit now = visit();
        firstScrap = ticks == 0 ? career.scrap : firstScrap;
        if (ticks++ % LOCATE_TICKS == 0) {
            playerNode = now.ground.waypoints.nearest(world.position(world.player), 0);
        }
        if (meltdown == null || !meltdown.isFlyingOut()) {
            obey(command, now);
        }
        world.physics.step(World.TICK_SECONDS);
        world.announceBumps();
        field.doors.step(command.get(Channel.USE) != 0);
        field.step();
        foes.step();
        now.garrison.step();
        reinforce(now);
        now.setPieces.step(playerNode);
        pickups.step(now.spoils);
        crystals.step();
        now.mission.update();
        if (meltdown == null && now.mission.task() == Task.ESCAPE) {
            meltdown = new Meltdown(
                    world,
                    field,
                    now.mission,
                    now.ground.site,
                    difficulty.time * (1 + now.ground.site.twist().countdown()));
        }
        LevelTally tally = field.harm.tally;
        now.guide.step(objective(), playerNode, tally.hits + tally.items + field.doors.keys, meltdown != null);
        Rules.Standing standing =
                career.hull == 0 ? Rules.Standing.LOST : meltdown == null ? Rules.Standing.PLAYING : meltdown.step();
        if (standing == Rules.Standing.LOST) {
            career.hull = 0;
            world.announce(CoreEvent.PLAYER_DESTROYED, world.position(world.player), 0);
        }
        return standing;
    }

    /** Pays for a level that has been cleared, and tells the director how it went. */
    public Debrief settle() {
        Visit done = visit();
        LevelTally tally = field.harm.tally;
        Site site = done.ground.site;
        Tuning.Pay pay = Tuning.RUN.pay();
        List<Debrief.Bonus> bonuses = Stream.of(
                        new Debrief.Bonus("Time to spare", (int) (pay.perSecondSpared() * secondsLeft())),
                        new Debrief.Bonus("Secrets", pay.perSecret() * field.doors.secretsFound()),
                        new Debrief.Bonus(
                                "Every guard destroyed",
                                tally.kills == done.garrison.strength ? pay.allDestroyed() : 0))
                .filter(bonus -> bonus.scrap() > 0)
                .toList();
        career.scrap += site.prize().scrap()
                + bonuses.stream().mapToInt(Debrief.Bonus::scrap).sum();
        career.repair(site.prize().repairs() ? career.loadout().hull() : 0);
        report(done);
        done.spoils.rollPrize().forEach(career::take);
        career.dock();
        Slot best = Slot.ALL.stream()
                .max(Comparator.comparingDouble(tally::damageDealt))
                .orElseThrow();
        int worst = IntStream.range(0, Cause.count())
                .boxed()
                .max(Comparator.comparingDouble(tally::damageFrom))
                .orElseThrow();
        return new Debrief(
                site.level(),
                site.name(),
                ticks / World.TICKS_PER_SECOND,
                secondsLeft(),
                tally.kills,
                done.garrison.strength,
                field.doors.secretsFound(),
                done.secrets,
                (int) Math.round(100 * tally.accuracy()),
                (int) tally.damageTaken,
                tally.damageTaken > 0 ? Cause.at(worst).name() : "",
                tally.items,
                career.scrap - firstScrap,
                best,
                site.prize().name(),
                bonuses);
    }

    public void show(Snapshot snapshot) {
        Visit now = visit();
        Mission mission = now.mission;
        Task task = objective() == mission.objective() ? mission.task() : Task.SURVIVE;
        int chief = world.entities.exists(mission.boss) ? mission.boss : mission.reactor;
        if (foes.all.has(chief) && foes.all.get(chief).awake) {
            Target hull = field.harm.targets.get(chief);
            snapshot.set(RaidGauge.TARGET, chief);
            snapshot.set(RaidGauge.TARGET_HEALTH, Percent.of(hull.points, hull.most));
        }
        snapshot.set(RaidGauge.TASK, task.ordinal());
        snapshot.set(
                RaidGauge.WANTED_KEY,
                task == Task.FIND_KEY ? 1 + world.appearances.get(mission.objective()).variant : 0);
        snapshot.set(RaidGauge.BIOME, now.ground.biome);
        snapshot.set(RaidGauge.CHARGE, Percent.of(field.arsenal.charge(), 1));
        snapshot.set(RaidGauge.INCOMING, field.enemyFire.incoming());
        snapshot.set(RaidGauge.LOCKED_ON, field.arsenal.isLockedOn() ? 1 : 0);
        snapshot.set(RaidGauge.KILLED_BY, field.harm.tally.lastCause);
        snapshot.set(CoreGauge.OBJECTIVE, now.guide.marked());
        snapshot.set(CoreGauge.SECONDS_LEFT, secondsLeft());
        snapshot.set(CombatGauge.JUMP, meltdown == null ? 0 : meltdown.flyOutPercent());
        snapshot.set(RaidGauge.ENDING, meltdown == null ? 0 : meltdown.endingTick());
        snapshot.set(CombatGauge.KEYS, field.doors.keys);
        snapshot.set(CombatGauge.DOOR, field.doors.prompt());
        snapshot.set(CombatGauge.ENEMIES_LEFT, now.garrison.strength - field.harm.tally.kills);
    }

    public void addTo(StateHash hash) {
        field.addTo(hash.add(ticks));
        visit().flight.addTo(hash);
        visit().guide.addTo(hash);
        if (meltdown != null) {
            meltdown.addTo(hash);
        }
    }

    private Visit visit() {
        return Objects.requireNonNull(visit, "no level has been loaded");
    }

    private void obey(Command command, Visit now) {
        int value = command.get(Channel.ORDER_VALUE);
        if (command.order() == RaidOrder.CHOOSE_WEAPON) {
            field.arsenal.choose(value);
        } else if (command.order() == RaidOrder.CHOOSE_SECONDARY) {
            field.arsenal.chooseSecondary(value);
        } else if (command.order() == RaidOrder.GUIDE) {
            now.guide.toggle();
        } else if (command.order() == RaidOrder.USE_SUPPLY && field.systems.useSupply()) {
            world.announce(RaidEvent.SUPPLY_USED, world.position(world.player), 0);
        }
        double speed = field.systems.step(command.get(Channel.BOOST) != 0);
        now.flight.step(
                command,
                world.transforms.get(world.player),
                world.velocity(world.player),
                speed,
                career.loadout().agility());
        field.arsenal.step(command.get(Channel.FIRE) != 0, command.get(Channel.FIRE_SECONDARY) != 0);
    }

    private void reinforce(Visit now) {
        int period = (int) (now.ground.site.twist().reinforcementSeconds() * World.TICKS_PER_SECOND);
        if (period > 0 && ticks % period == 0) {
            now.garrison.reinforce();
            now.garrison.reinforce();
        }
    }

    /** The difficulty and the first levels' gentleness are divided out of the damage, or the director would undo them. */
    private void report(Visit done) {
        Loadout loadout = career.loadout();
        LevelTally tally = field.harm.tally;
        Tuning.Growth growth = Tuning.RUN.growth();
        double harshness = difficulty.damage * Math.min(1, growth.damage(done.ground.site.level()));
        double bars = tally.damageTaken / harshness / (loadout.hull() + SHIELDS_IN_A_BAR * loadout.shield());
        double gear = FIRST_GEAR + GEAR_GAIN * (loadout.power() - FIRST_GEAR);
        Director next = career.director.after(
                new PlayerReport(gear, tally.accuracy(), bars, 0, ticks * World.TICK_SECONDS, done.ground.site.level()),
                done.size);
        double pressure = Math.max(growth.leastPressure(), Math.min(growth.mostPressure(), next.pressure()));
        career.director =
                new Director(next.adapts(), next.skill(), pressure, next.generosity(), next.progress(), next.reasons());
    }

    private void collect(Ore ore) {
        career.repair(ore.health);
        field.systems.energy = Math.min(career.loadout().energy(), field.systems.energy + ore.experience);
    }
}
