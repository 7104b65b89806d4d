package dev.pcg.game.mode.raid.rules;

import dev.pcg.Recipe;
import dev.pcg.game.combat.StartingPose;
import dev.pcg.game.engine.ecs.StateHash;
import dev.pcg.game.engine.sim.Channel;
import dev.pcg.game.engine.sim.Checkpoint;
import dev.pcg.game.engine.sim.Command;
import dev.pcg.game.engine.sim.Rules;
import dev.pcg.game.engine.sim.Saved;
import dev.pcg.game.engine.sim.Setup;
import dev.pcg.game.engine.sim.Snapshot;
import dev.pcg.game.engine.sim.Stage;
import dev.pcg.game.engine.sim.StagePlan;
import dev.pcg.game.engine.sim.World;
import dev.pcg.game.mode.raid.rules.content.ShipType;
import dev.pcg.game.mode.raid.rules.content.Site;
import dev.pcg.game.mode.raid.rules.content.Tuning;
import dev.pcg.game.mode.raid.rules.gear.Career;
import dev.pcg.game.mode.raid.rules.gear.Workshop;
import dev.pcg.game.mode.raid.rules.mission.Debrief;
import dev.pcg.game.mode.raid.rules.mission.Sortie;
import dev.pcg.game.mode.raid.rules.symbol.RaidEvent;
import dev.pcg.game.mode.raid.rules.symbol.RaidGauge;
import dev.pcg.game.mode.raid.rules.symbol.RaidOrder;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A run of sites with a dock between them, where scrap is spent and the next site is chosen. As another mode's guest it
 * plays only the site that it is sent to.
 */
public final class RaidRules implements Rules {
    private final World world;
    private final Setup setup;
    private final Career career;
    private final Workshop workshop;
    private final Sortie sortie;
    private final boolean isGuest;
    private RaidProgress progress;

    /** Null in the hangar. */
    private @Nullable Site site;

    private int level;

    public RaidRules(World world, Setup setup) {
        this(world, setup, start(setup), false);
    }

    /** As a guest, which changes its host's ship. */
    public RaidRules(World world, Setup setup, Career career) {
        this(world, setup, new RaidSave(career, RaidProgress.START), true);
    }

    private RaidRules(World world, Setup setup, RaidSave start, boolean isGuest) {
        this.world = world;
        this.setup = setup;
        this.isGuest = isGuest;
        career = start.career();
        progress = start.progress();
        workshop = new Workshop(career, setup.seed());
        sortie = new Sortie(world, career, setup.difficulty());
    }

    public Career career() {
        return career;
    }

    public RaidProgress progress() {
        return progress;
    }

    public Workshop workshop() {
        return workshop;
    }

    /** The level that is being played; in the hangar, the last one. */
    public Sortie sortie() {
        return sortie;
    }

    public boolean isDocked() {
        return workshop.isDocked();
    }

    /** Those to choose from at the dock. A guest has only the one that it was sent to. */
    public List<Site> sites() {
        return site == null ? Itinerary.offers(setup.seed(), level, progress.taken()) : List.of(site);
    }

    /** Whether it is in a level that the player brought, in place of its first site. */
    public boolean isInGivenLevel() {
        return !isGuest && level == 1 && setup.level() != null;
    }

    public boolean canRetire() {
        return isDocked() && !isGuest && level > Tuning.RUN.lastLevel();
    }

    public boolean canChooseShip() {
        return !isGuest && level == 1 && sortie.ticks() == 0;
    }

    @Override
    public boolean hasWon() {
        return progress.isWon();
    }

    @Override
    public Saved save() {
        return new RaidSave(career.copy(), progress);
    }

    @Override
    public boolean savesEverything() {
        return isDocked();
    }

    @Override
    public StagePlan plan(int number) {
        level = number;
        List<Site> offers = Itinerary.offers(setup.seed(), number, progress.taken());
        Site chosen = number == progress.level() || number == 1
                ? offers.get(Math.floorMod(progress.choice(), offers.size()))
                : null;
        site = chosen;
        Recipe<?> given = number == 1 ? setup.level() : null;
        return Itinerary.plan(
                setup.seed(),
                career.ship,
                number,
                given != null
                        ? given
                        : chosen == null ? Itinerary.hangar() : chosen.layout().recipe(chosen.seed()));
    }

    /** Plans a guest's next stage. */
    public StagePlan plan(Site destination) {
        site = destination;
        level = destination.level();
        return Itinerary.plan(
                setup.seed(), career.ship, level, destination.layout().recipe(destination.seed()));
    }

    @Override
    public void populate(Stage stage) {
        if (site == null) {
            world.spawnPlayer(stage);
            sortie.field.systems.charge();
        } else {
            sortie.populate(site, stage);
        }
        if (isInGivenLevel()) {
            StartingPose.lookPastWalls(world.transforms.get(world.player), world.walls());
        }
        workshop.close();
        if (site == null || (isGuest && level > 1)) {
            workshop.open(level);
        }
    }

    @Override
    public Standing step(Command command) {
        if (isDocked() || command.order().pausesTheWorld()) {
            return command.order() instanceof RaidOrder order
                    ? obey(order, command.get(Channel.ORDER_VALUE))
                    : Standing.PAUSED;
        }
        Standing standing = sortie.step(command);
        if (standing == Standing.LEVEL_CLEARED) {
            settle();
        }
        return standing;
    }

    @Override
    public void setExperience(int scrap) {
        career.scrap = scrap;
    }

    @Override
    public void show(Snapshot snapshot) {
        ShipGauges.show(career, sortie.field.systems, snapshot);
        snapshot.set(RaidGauge.DOCKED, isDocked() ? 1 : 0);
        if (site != null) {
            sortie.show(snapshot);
        }
    }

    @Override
    public void addTo(StateHash hash) {
        career.addTo(hash.add(isDocked()).add(progress.level()).add(progress.choice()));
        if (site != null) {
            sortie.addTo(hash);
        }
    }

    /** For a guest's raid that is over, however it ended. The ship is whole again, so that it can set out on another. */
    public void recover() {
        workshop.close();
        career.hull = career.loadout().hull();
        career.dock();
    }

    /** Lets go of a guest's last level, once its host's own stage is back. */
    public void leave() {
        sortie.leave();
    }

    private static RaidSave start(Setup setup) {
        Checkpoint resumed = setup.resumed();
        if (resumed == null) {
            return new RaidSave(Career.start(ShipType.ALL.get(0), setup.adapts()), RaidProgress.START);
        }
        RaidSave saved = (RaidSave) resumed.state();
        return new RaidSave(saved.career().copy(), saved.progress());
    }

    private Standing obey(RaidOrder order, int value) {
        if (order == RaidOrder.LAUNCH && isDocked()) {
            return launch(value);
        }
        if (order == RaidOrder.RETIRE && canRetire()) {
            return Standing.WON;
        }
        if (order == RaidOrder.CHOOSE_SHIP && canChooseShip() && value < ShipType.ALL.size()) {
            career.restore(Career.start(ShipType.ALL.get(value), setup.adapts()));
            return Standing.MOVED;
        }
        if (workshop.obey(order, value) && order != RaidOrder.SALVAGE) {
            RaidEvent done = switch (order) {
                case EQUIP -> RaidEvent.ITEM_EQUIPPED;
                case REPAIR, UPGRADE, BUY -> RaidEvent.BOUGHT;
                default -> RaidEvent.CRAFTED;
            };
            world.announce(done, world.position(world.player), 0);
        }
        // A resumed dock starts with these full, so an unbroken one must keep them so.
        if (isDocked()) {
            sortie.field.systems.charge();
        }
        return Standing.PAUSED;
    }

    private Standing launch(int position) {
        List<Site> offers = sites();
        if (position >= offers.size()) {
            return Standing.PAUSED;
        }
        workshop.close();
        if (isGuest) {
            return Standing.PAUSED;
        }
        progress = progress.boundFor(level, position);
        return Standing.MOVED;
    }

    private void settle() {
        RaidProgress before = progress;
        Debrief debrief = sortie.settle();
        if (isGuest) {
            return;
        }
        progress = progress.after(sortie.ground().site, debrief, sortie.field.harm.tally);
        for (int ship = 0; ship < ShipType.ALL.size(); ship++) {
            if (progress.earns(ShipType.ALL.get(ship)) && !before.earns(ShipType.ALL.get(ship))) {
                world.announce(RaidEvent.SHIP_UNLOCKED, world.position(world.player), ship);
            }
        }
    }
}
