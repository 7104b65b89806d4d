package dev.pcg.game.mode.campaign.rules;

import dev.pcg.game.engine.ecs.Entities;
import dev.pcg.game.engine.ecs.StateHash;
import dev.pcg.game.engine.sim.Channel;
import dev.pcg.game.engine.sim.Checkpoint;
import dev.pcg.game.engine.sim.Command;
import dev.pcg.game.engine.sim.CoreOrder;
import dev.pcg.game.engine.sim.Rules;
import dev.pcg.game.engine.sim.Saved;
import dev.pcg.game.engine.sim.Setup;
import dev.pcg.game.engine.sim.Snapshot;
import dev.pcg.game.engine.sim.Stage;
import dev.pcg.game.engine.sim.StagePlan;
import dev.pcg.game.engine.sim.World;
import dev.pcg.game.mode.raid.Excursion;
import dev.pcg.game.mode.raid.rules.gear.Career;
import java.util.Objects;

/** Gather mass, build a base, raid for the jump device's parts, and enter the hole before the universe ends. */
public final class CampaignRules implements Rules {
    /** Each raid that is cleared makes the next one deeper, up to this level. */
    private static final int DEEPEST_RAID = 5;

    private static final double ARMOUR_PER_GUN = 35;
    private static final int ESCAPE_POINTS = 5000;

    final Voyage voyage;
    final BurnNavigator navigator;
    private final World world;
    private final Orbits orbits;
    private final Construction yard;
    private final Excursion excursion;
    private final SnapshotChart chart;
    private boolean hasEscaped;

    public CampaignRules(World world, Setup setup) {
        this.world = world;
        Checkpoint resumed = setup.resumed();
        voyage = resumed == null ? Voyage.start(setup.seed(), setup.adapts()) : ((Voyage) resumed.state()).copy();
        if (resumed == null) {
            new BeltTraffic(world, voyage).fill();
        }
        navigator = new BurnNavigator(world, voyage);
        orbits = new Orbits(world, voyage, navigator, setup.difficulty());
        yard = new Construction(world, voyage);
        excursion = new Excursion(world, setup, voyage.ship, this::comeHome);
        chart = new SnapshotChart(voyage, navigator);
        orbits.gauge();
    }

    @Override
    public StagePlan plan(int level) {
        return excursion.isOn() ? excursion.plan() : CampaignStage.plan(voyage.seed);
    }

    @Override
    public void populate(Stage stage) {
        excursion.populate(stage);
    }

    @Override
    public Standing step(Command command) {
        if (excursion.isOn()) {
            return excursion.step(command);
        }
        // Letting time run is an answer too: the first, which costs nothing.
        if (command.order() == CoreOrder.NONE && awaitsChoice()) {
            orbits.choose(0);
        }
        Refusal refusal = command.order() instanceof CampaignOrder order ? obey(order, command) : Refusal.NONE;
        if (refusal != Refusal.NONE) {
            world.announce(CampaignEvent.ORDER_REFUSED, voyage.base.motion.position, refusal.ordinal());
        } else if (command.order() == CampaignOrder.FLY_IN) {
            return flyIn();
        }
        if (voyage.base.hull == 0) {
            return orbits.standing();
        }
        if (command.order() == CampaignOrder.BUILD || command.order() == CampaignOrder.DEMOLISH) {
            orbits.gauge();
        }
        if (command.order() != CoreOrder.NONE || voyage.plan.phase() == BurnPlan.Phase.DRAFT) {
            return Standing.PAUSED;
        }
        Standing standing = orbits.step();
        hasEscaped = standing == Standing.WON;
        return standing;
    }

    /** In orbit it fills the stores with so much mass. */
    @Override
    public void setExperience(int amount) {
        if (excursion.isOn()) {
            excursion.rules().setExperience(amount);
        } else {
            voyage.base.gain(amount - voyage.base.mass);
        }
    }

    @Override
    public void show(Snapshot snapshot) {
        // On the tick that sets out on a raid or comes home, the world is still the one that is being left.
        if (world.player == Entities.NONE) {
            chart.show(snapshot);
            snapshot.set(CampaignGauge.DAMAGE_TAKEN, (int) Math.round(100 * orbits.threats.damageTaken()));
        } else {
            excursion.rules().show(snapshot);
        }
    }

    @Override
    public void addTo(StateHash hash) {
        voyage.addTo(hash);
        excursion.addTo(hash);
    }

    @Override
    public boolean drawsOnTheWorld() {
        return world.player != Entities.NONE;
    }

    @Override
    public Rules guest() {
        return excursion.rules();
    }

    @Override
    public Saved save() {
        return voyage.copy();
    }

    @Override
    public boolean savesEverything() {
        return !excursion.isOn();
    }

    /** An escape is worth more than any run without one, and more the sooner it comes. */
    @Override
    public int points() {
        int progress = 5 * (int) voyage.base.research + 500 * voyage.base.parts + 10 * voyage.catches;
        return progress + (hasEscaped ? ESCAPE_POINTS + 5 * voyage.ticksLeft() / World.TICKS_PER_SECOND : 0);
    }

    /** Whether an event waits for an answer. */
    public boolean awaitsChoice() {
        return voyage.randomEvents.open(voyage.tick) != null;
    }

    /** For changing it by a little. */
    public BurnPlan burn() {
        return voyage.plan;
    }

    /** 0 if no burn is still to be made. */
    public int ticksToBurn() {
        return voyage.plan.isAhead() ? voyage.plan.tick() - voyage.tick : 0;
    }

    private Refusal obey(CampaignOrder order, Command command) {
        int value = command.get(Channel.ORDER_VALUE);
        switch (order) {
            case DRAFT_BURN -> navigator.draft(value, command.get(Channel.PROGRADE), command.get(Channel.RADIAL));
            case CANCEL_PLAN -> voyage.plan = BurnPlan.NONE;
            case SET_ARRIVAL -> voyage.arrival = Arrival.ALL.get(value % Arrival.ALL.size());
            default -> {}
        }
        return switch (order) {
            case TARGET -> navigator.aim(value);
            case PLAN_INTERCEPT -> navigator.askComputer();
            case COMMIT_PLAN -> navigator.commit();
            case BUILD -> yard.build(value / CampaignOrder.MODULE_STEP, value % CampaignOrder.MODULE_STEP);
            case DEMOLISH -> yard.demolish(value);
            case REPAIR -> yard.repair();
            case REFINE -> yard.refine();
            case FLY_IN -> groundedBy();
            case CHOOSE -> orbits.choose(value);
            default -> Refusal.NONE;
        };
    }

    private Refusal groundedBy() {
        if (voyage.moored == Ids.NONE) {
            return Refusal.NOTHING_TO_DO;
        }
        return voyage.isShipLost && voyage.base.mass < HomeBase.SHIP_MASS
                ? Refusal.NO_MASS
                : voyage.base.energy < HomeBase.RAID_ENERGY ? Refusal.NO_ENERGY : Refusal.NONE;
    }

    private Standing flyIn() {
        HomeBase base = voyage.base;
        base.charge(-HomeBase.RAID_ENERGY);
        base.gain(voyage.isShipLost ? -HomeBase.SHIP_MASS : 0);
        voyage.isShipLost = false;
        double plating = Math.min(Career.MOST_ARMOUR, ARMOUR_PER_GUN * base.outfit.count(BaseModule.DEFENCE));
        voyage.ship.plate(plating);
        BeltBody site = Objects.requireNonNull(voyage.find(voyage.moored));
        return excursion.begin(
                voyage.seed.child("sites").child(site.id()),
                Math.min(DEEPEST_RAID, 1 + voyage.raids),
                site.kind() == BodyKind.STATION);
    }

    /** A site whose reactor has blown is gone. Any other can be tried again. */
    private void comeHome(Excursion.Ending ending) {
        BeltBody site = Objects.requireNonNull(voyage.find(voyage.moored));
        if (ending == Excursion.Ending.CLEARED) {
            voyage.remove(site);
            voyage.raids++;
            voyage.base.gain(site.kind().mass);
            voyage.base.parts = Math.min(Outfit.PARTS_NEEDED, voyage.base.parts + (site.hasPart() ? 1 : 0));
            voyage.tell(site.hasPart() ? Story.PART_FOUND : Story.SPOILS, world);
        } else if (ending == Excursion.Ending.WRECKED) {
            voyage.isShipLost = true;
            voyage.tell(Story.WRECKED, world);
        }
    }
}
