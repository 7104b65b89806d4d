package dev.pcg.game.mode.drift.rules;

import dev.pcg.Listener;
import dev.pcg.Seed;
import dev.pcg.data.DataNode;
import dev.pcg.game.engine.ecs.Entities;
import dev.pcg.game.engine.ecs.StateHash;
import dev.pcg.game.engine.sim.Channel;
import dev.pcg.game.engine.sim.Checkpoint;
import dev.pcg.game.engine.sim.Command;
import dev.pcg.game.engine.sim.CoreEvent;
import dev.pcg.game.engine.sim.CoreGauge;
import dev.pcg.game.engine.sim.CoreLook;
import dev.pcg.game.engine.sim.Figure;
import dev.pcg.game.engine.sim.Rules;
import dev.pcg.game.engine.sim.Saved;
import dev.pcg.game.engine.sim.Setup;
import dev.pcg.game.engine.sim.Snapshot;
import dev.pcg.game.engine.sim.Stage;
import dev.pcg.game.engine.sim.StagePlan;
import dev.pcg.game.engine.sim.World;
import dev.pcg.game.mode.raid.Excursion;
import dev.pcg.game.mode.raid.RaidShip;
import dev.pcg.space.Galaxy;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Grow by absorbing what is smaller, until a star can be swallowed; then dive into a galaxy's core. */
public final class DriftRules implements Rules {
    private static final int COMPASS_TICKS = 20;
    /** Multiples of the mass, on coming out of a derelict. */
    private static final double CLEARED_MASS = 1.8;

    private static final double WRECKED_MASS = 0.6;
    /** Derelicts are as hard as the raid levels from the first to this one, in turn. */
    private static final int HARDEST_DERELICT = 4;

    private final World world;
    private final Seed seed;
    private final DriftShip ship = new DriftShip();
    private final Tether tether;
    private final Journal journal;
    private final RaidShip raider;
    private final Excursion excursion;
    private final @Nullable DriftSave resumed;
    private @Nullable Bubble bubble;
    private @Nullable Encounters encounters;

    private int ticks;
    private int objective;
    private int system = -1;
    private int derelictsCleared;
    /** Boarding takes a new press, or leaving a derelict with the key held would lead straight back in. */
    private boolean wasUsing;

    public DriftRules(World world, Setup setup) {
        this.world = world;
        seed = setup.seed();
        tether = new Tether(world, ship);
        journal = new Journal(world, ship);
        Checkpoint checkpoint = setup.resumed();
        resumed = checkpoint == null ? null : (DriftSave) checkpoint.state();
        raider = resumed == null
                ? RaidShip.start(setup.adapts())
                : resumed.raider().copy();
        excursion = new Excursion(world, setup, raider, this::comeOut);
    }

    /** Reads what {@link #save} gave. */
    public static Saved read(DataNode state) {
        return DriftSave.read(state);
    }

    /** The rank in what {@link #save} gave. */
    public static Rank rankIn(Saved state) {
        return ((DriftSave) state).ship().bulk().rank();
    }

    /** For reading only, as are the tether, the journal and the bubble. */
    public DriftShip ship() {
        return ship;
    }

    public Tether tether() {
        return tether;
    }

    public Journal journal() {
        return journal;
    }

    public Bubble bubble() {
        return Objects.requireNonNull(bubble, "space has not been loaded");
    }

    /** The id of the body that the marker points at. */
    public int objective() {
        return objective;
    }

    public @Nullable SpaceBody boardable() {
        return encounters().boardable;
    }

    @Override
    public Rules guest() {
        return excursion.rules();
    }

    @Override
    public int points() {
        return journal.points();
    }

    @Override
    public StagePlan plan(int level) {
        return excursion.isOn() ? excursion.plan() : SpaceModels.plan(seed);
    }

    @Override
    public void populate(Stage stage) {
        excursion.populate(stage);
        if (bubble == null) {
            // A run that is resumed in a derelict needs the space outside it too.
            openSpace(excursion.isOn() ? SpaceModels.plan(seed).generate(Listener.NONE) : stage);
        }
    }

    @Override
    public Saved save() {
        return new DriftSave(
                ticks,
                objective,
                system,
                derelictsCleared,
                wasUsing,
                new DriftShip().set(ship),
                tether.state(),
                encounters().state(),
                bubble().state(),
                journal.state(),
                raider.copy());
    }

    @Override
    public boolean savesEverything() {
        return !excursion.isOn();
    }

    @Override
    public boolean drawsOnTheWorld() {
        return world.player != Entities.NONE;
    }

    @Override
    public Standing step(Command command) {
        boolean presses = command.get(Channel.USE) != 0 && !wasUsing;
        wasUsing = command.get(Channel.USE) != 0;
        if (excursion.isOn()) {
            return excursion.step(command);
        }
        SpaceBody derelict = boardable();
        if (presses && derelict != null) {
            return board(derelict);
        }
        journal.seconds = ++ticks * World.TICK_SECONDS;
        bubble().update(ship.chunk(), ship.pose.position, journal.seconds);
        fly(command);
        if (encounters().step(journal.seconds) || ship.soundness() == 0) {
            return end();
        }
        if (ship.cross()) {
            bubble().update(ship.chunk(), ship.pose.position, journal.seconds);
            tether.hold(null);
            objective = 0;
            world.announce(DriftEvent.GALAXY_ENTERED, ship.pose.position, 0);
        }
        noticeSystem();
        moveMarker();
        return Standing.PLAYING;
    }

    /** In space it sets the radius, in metres. */
    @Override
    public void setExperience(int experience) {
        if (excursion.isOn()) {
            excursion.rules().setExperience(experience);
        } else {
            ship.resize(Math.max(1, Math.min(2 * Galaxy.LEAST_SPACING / 10, experience)));
        }
    }

    @Override
    public void show(Snapshot snapshot) {
        // Between two stages the world still holds the one before.
        if (world.player != Entities.NONE) {
            excursion.rules().show(snapshot);
            return;
        }
        Figure player = snapshot.add(ship.figureId());
        player.pose.set(ship.pose);
        player.appearance.set(
                CoreLook.PLAYER, Stage.PLAYER_MODEL, 0, ship.bulk().radius());
        AbsorbedBodies.show(bubble(), snapshot);
        snapshot.clock = journal.seconds;
        snapshot.set(DriftGauge.CHUNK_X, (int) ship.chunk().x());
        snapshot.set(DriftGauge.CHUNK_Y, (int) ship.chunk().y());
        snapshot.set(DriftGauge.CHUNK_Z, (int) ship.chunk().z());
        snapshot.set(CoreGauge.HEALTH, (int) Math.ceil(100 * ship.soundness()));
        snapshot.set(DriftGauge.RANK, ship.bulk().rank().ordinal());
        snapshot.set(DriftGauge.SPEED, (int) ship.velocity.distance(encounters().rest));
        snapshot.set(DriftGauge.TETHER, idOf(tether.anchor()));
        snapshot.set(DriftGauge.SWING, (int) Math.round(100 * tether.share()));
        snapshot.set(DriftGauge.HEAT, (int) Math.ceil(100 * encounters().heat));
        snapshot.set(CoreGauge.BOARDABLE, idOf(boardable()));
        snapshot.set(CoreGauge.OBJECTIVE, objective);
    }

    @Override
    public void addTo(StateHash hash) {
        ship.addTo(hash.add(ticks).add(objective).add(journal.points()).add(wasUsing));
        tether.addTo(hash);
        encounters().addTo(hash);
        excursion.addTo(hash);
    }

    private void openSpace(Stage stage) {
        Galaxy first = (Galaxy) stage.setting();
        bubble = new Bubble(first, chunk -> first.universe().galaxy(chunk).generate(), journal::goneFrom);
        encounters = new Encounters(world, ship, bubble, journal, new SpaceGround(stage));
        if (resumed != null) {
            restore(resumed);
            return;
        }
        Home.place(ship, first);
        encounters.rest.set(ship.velocity);
        bubble.settle(ship.chunk(), ship.pose.position, 0);
        objective = Compass.choose(ship, bubble, journal, 0);
        Home.face(ship, Objects.requireNonNullElse(bubble.find(objective), bubble.core()));
    }

    private void restore(DriftSave save) {
        ticks = save.ticks();
        system = save.system();
        derelictsCleared = save.derelictsCleared();
        wasUsing = save.wasUsing();
        ship.set(save.ship());
        journal.restore(save.journal());
        journal.seconds = ticks * World.TICK_SECONDS;
        bubble().restore(save.bubble(), ship.chunk(), journal.seconds, journal::stillGoneFrom);
        int marked = SpaceBody.systemOf(save.objective());
        boolean exists = save.objective() == SpaceBody.CORE_ID
                || (marked >= 0 && marked < bubble().galaxy().size());
        objective = exists ? save.objective() : 0;
        tether.restore(save.tether(), bubble());
        encounters().restore(save.encounters());
    }

    private void fly(Command command) {
        ship.turn(command);
        tether.hold(bubble().find(command.get(Channel.TETHER)));
        SpaceBody anchor = tether.anchor();
        if (anchor == null) {
            ship.fly(command, encounters().rest);
        } else {
            tether.swing(anchor, command.share(Channel.FORWARD));
        }
    }

    /** It holds still through a swing, or there would be nothing to aim the fling at. */
    private void moveMarker() {
        boolean isMissing = SpaceBody.placeOf(objective) != 0 && bubble().find(objective) == null;
        boolean isSwinging = objective != 0 && tether.anchor() != null && idOf(tether.anchor()) != objective;
        if (isMissing && bubble().system(SpaceBody.systemOf(objective)) == null) {
            objective = SpaceBody.idOf(SpaceBody.systemOf(objective), 0);
        } else if (isMissing || (ticks % COMPASS_TICKS == 1 && !isSwinging)) {
            objective = Compass.choose(ship, bubble(), journal, objective);
        }
    }

    private void noticeSystem() {
        LiveSystem live = bubble().systemAround(ship.pose.position);
        if (live != null && live.index != system) {
            journal.noteGalaxy(bubble().galaxy());
            journal.noteSystem(live);
            world.announce(DriftEvent.SYSTEM_ENTERED, ship.pose.position, live.index);
        }
        system = live == null ? -1 : live.index;
    }

    private Standing board(SpaceBody derelict) {

        tether.hold(null);
        ship.velocity.set(derelict.velocity);
        return excursion.begin(
                derelict.satellite().recipe().seed(), Math.min(HARDEST_DERELICT, 1 + derelictsCleared), true);
    }

    private void comeOut(Excursion.Ending ending) {
        // Space has stood still, so it is the one that was boarded.
        SpaceBody derelict = boardable();
        Rank before = ship.bulk().rank();
        if (ending == Excursion.Ending.CLEARED && derelict != null) {
            derelictsCleared++;
            journal.noteCleared(derelict);
            Objects.requireNonNull(bubble().system(SpaceBody.systemOf(derelict.id)))
                    .remove(SpaceBody.placeOf(derelict.id));
            encounters().boardable = null;
            ship.multiplyMass(CLEARED_MASS);
        } else if (ending == Excursion.Ending.WRECKED) {
            ship.multiplyMass(WRECKED_MASS);
        }
        journal.noteRank(before, ship.bulk().rank());
    }

    private Standing end() {
        if (ship.soundness() > 0 && ship.bulk().absorbs(bubble().core())) {
            journal.noteWin(bubble().core());
            world.announce(CoreEvent.LEVEL_CLEARED, ship.pose.position, 0);
            return Standing.WON;
        }
        world.announce(CoreEvent.PLAYER_DESTROYED, ship.pose.position, 0);
        return Standing.LOST;
    }

    private Encounters encounters() {
        return Objects.requireNonNull(encounters, "space has not been loaded");
    }

    private static int idOf(@Nullable SpaceBody body) {
        return body == null ? 0 : body.id;
    }
}
