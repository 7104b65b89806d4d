package dev.pcg.game.client;

import dev.pcg.Seed;
import dev.pcg.game.client.hud.Menu;
import dev.pcg.game.client.hud.campaign.Desk;
import dev.pcg.game.client.hud.campaign.Wish;
import dev.pcg.game.client.input.Action;
import dev.pcg.game.client.input.Bindings;
import dev.pcg.game.replay.Timeline;
import dev.pcg.game.sim.Channel;
import dev.pcg.game.sim.Command;
import dev.pcg.game.sim.Gauge;
import dev.pcg.game.sim.Look;
import dev.pcg.game.sim.Order;
import dev.pcg.game.sim.Outcome;
import dev.pcg.game.sim.Pilot;
import dev.pcg.game.sim.Setup;
import dev.pcg.game.sim.Simulation;
import dev.pcg.game.sim.Snapshot;
import dev.pcg.game.sim.World;
import dev.pcg.game.sim.campaign.CampaignRules;
import dev.pcg.game.sim.campaign.Ids;
import dev.pcg.game.sim.campaign.Outfit;
import dev.pcg.game.sim.campaign.Plan;
import java.util.ArrayDeque;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.joml.Vector3dc;

/** What a person has in a campaign's orbit: it turns wishes into orders, and keeps the time warp and the save. */
final class CampaignDeck implements Deck {
    /** Of the orbits' time. */
    private static final int SECONDS_BETWEEN_SAVES = 60;
    /** What one step of a nudge adds, in centimetres a second and in ticks. */
    private static final int SPEED_STEP = 10;

    private static final int WAIT_STEP = World.TICKS_PER_SECOND;

    private final Client client;
    private final Simulation simulation;
    private final CampaignRules campaign;
    private final Showing showing;
    private final SaveSlot slot;
    private final CampaignInput input;
    /** Each fills in one tick's command. */
    private final Deque<Pilot> orders = new ArrayDeque<>();

    private final Snapshot latest = new Snapshot();
    private double savedAt = Double.NEGATIVE_INFINITY;
    /** Until time passes or an order is given, there is nothing to save. Choosing a target is only looking. */
    private boolean isPlayed;

    CampaignDeck(Client client, Simulation simulation, CampaignRules campaign, Showing showing, SaveSlot slot) {
        this.client = client;
        this.simulation = simulation;
        this.campaign = campaign;
        this.showing = showing;
        this.slot = slot;
        input = new CampaignInput(client, this);
    }

    CampaignScenery scenery() {
        return (CampaignScenery) showing.scenery();
    }

    Snapshot view() {
        return showing.view();
    }

    @Override
    public void handle() {
        input.handle();
    }

    @Override
    public void frame() {
        Desk desk = scenery().desk;
        if (simulation.tick() == 0) {
            // A run that is new or resumed waits, so that there is time to read and to look round.
            desk.warp = 0;
        } else if (Timeline.stopsWarp(view())) {
            desk.warp = Math.min(desk.warp, Desk.USUAL_WARP);
        }
        if (!client.hasMenu() && !client.consoleView.isOpen()) {
            input.follow(client.frameSeconds());
        }
        if (isPlayed && view().clock >= savedAt + SECONDS_BETWEEN_SAVES) {
            slot.save();
            savedAt = view().clock;
        }
    }

    @Override
    public void steer(Command command) {
        command.clear();
        if (!orders.isEmpty()) {
            orders.remove().steer(command);
        } else if (scenery().desk.warp == 0) {
            command.order(Order.HOLD, 0);
        }
        isPlayed |= command.order() != Order.HOLD && command.order() != Order.TARGET;
    }

    @Override
    public double speed() {
        boolean isDraft = campaign.burn().phase() == Plan.Phase.DRAFT;
        return isDraft ? 1 : Math.max(1, Desk.WARPS.get(scenery().desk.warp));
    }

    @Override
    public boolean capturesMouse() {
        return false;
    }

    @Override
    public boolean hasMap() {
        return false;
    }

    @Override
    public void leave() {
        if (isPlayed) {
            slot.save();
        }
    }

    @Override
    public List<Menu.Entry> pauseEntries() {
        return List.of(Menu.Entry.of("Save and leave", "Continue from the title screen another time", () -> {
            if (slot.save()) {
                client.showTitle();
            }
        }));
    }

    @Override
    public Optional<Setup> sequel() {
        Setup setup = simulation.setup();
        return simulation.outcome() == Outcome.WON
                ? Optional.of(
                        setup.anew(Seed.of(setup.seed().child("next universe").bits())))
                : Optional.empty();
    }

    @Override
    public Hint hint(Bindings bindings) {
        return new Hint(
                "ESCAPE THE LAST BLACK HOLE",
                List.of("Follow the green card below, one step at a time."),
                List.of(
                        List.of("Pan, zoom", "Drag, wheel"),
                        List.of("Target", "Click, " + Hint.keys(bindings, Action.PREVIOUS_WEAPON, Action.NEXT_WEAPON)),
                        List.of("Base, pause", bindings.label(Action.CAMERA) + ", Escape")));
    }

    @Override
    public Report report() {
        return Report.ofCampaign(simulation, view());
    }

    void grant(Wish wish, int value) {
        Desk desk = scenery().desk;
        boolean isConfirmed = desk.isDemolishing;
        desk.isDemolishing = wish == Wish.DEMOLISH && !isConfirmed;
        switch (wish) {
            case NOTHING, DRAG_BURN -> {}
            case TARGET -> order(Order.TARGET, value);
            case NEXT_TARGET -> orders.add(command -> command.order(Order.TARGET, nextTarget(now(), value)));
            case ASK_COMPUTER -> order(Order.PLAN_INTERCEPT, 0);
            case NUDGE_PROGRADE -> nudge(value * SPEED_STEP, 0, 0);
            case NUDGE_RADIAL -> nudge(0, value * SPEED_STEP, 0);
            case NUDGE_WAIT -> nudge(0, 0, value * WAIT_STEP);
            case NEXT_ARRIVAL -> orders.add(command -> command.order(Order.SET_ARRIVAL, now().get(Gauge.ARRIVAL) + 1));
            case COMMIT -> orders.add(this::commit);
            case CANCEL -> order(Order.CANCEL_PLAN, 0);
            case WARP -> desk.warp = Math.max(0, Math.min(Desk.WARPS.size() - 1, value));
            case SWITCH_VIEW -> client.settings.camera.set(isAtBase() ? Viewpoint.COCKPIT : Viewpoint.CHASE);
            case CHOOSE_SLOT ->
                desk.slot = Math.floorMod(value, Outfit.of(view()).slots().size());
            case BUILD -> order(Order.BUILD, desk.slot * Order.MODULE_STEP + value);
            case DEMOLISH -> {
                if (isConfirmed) {
                    order(Order.DEMOLISH, desk.slot);
                }
            }
            case REPAIR -> order(Order.REPAIR, 0);
            case REFINE -> order(Order.REFINE, 0);
        }
    }

    boolean isAtBase() {
        return client.settings.camera.get() == Viewpoint.CHASE;
    }

    /** In centimetres a second. */
    void setBurn(int prograde, int radial) {
        orders.add(command -> draft(command, prograde, radial, 0));
    }

    /** It starts from the burn that is still to be made, as it is when the order is given, or else from none. */
    private void nudge(int prograde, int radial, int ticks) {
        orders.add(command -> {
            Plan plan = campaign.burn();
            int kept = plan.isAhead() ? 1 : 0;
            draft(command, kept * plan.prograde() + prograde, kept * plan.radial() + radial, ticks);
        });
    }

    /** With no plan to commit, it flies into the site that the base is moored to. */
    private void commit(Command command) {
        if (campaign.burn().phase() == Plan.Phase.NONE && now().get(Gauge.BOARDABLE) != Ids.NONE) {
            // A raid cannot be saved, so one that is left half way is flown again from here.
            slot.save();
            savedAt = Double.NEGATIVE_INFINITY;
            command.order(Order.FLY_IN, 0);
        } else {
            scenery().desk.warp = Math.max(scenery().desk.warp, Desk.USUAL_WARP);
            command.order(Order.COMMIT_PLAN, 0);
        }
    }

    /** Unlike the view, it has the orders that were carried out earlier in this frame. */
    private Snapshot now() {
        simulation.show(latest);
        return latest;
    }

    private void draft(Command command, int prograde, int radial, int moreTicks) {
        command.order(Order.DRAFT_BURN, campaign.ticksToBurn() + moreTicks)
                .set(Channel.PROGRADE, prograde)
                .set(Channel.RADIAL, radial);
    }

    private void order(Order order, int value) {
        orders.add(command -> command.order(order, value));
    }

    /** The known bodies from the nearest outward, then the hole, then none. */
    private static int nextTarget(Snapshot view, int way) {
        Vector3dc base = Objects.requireNonNull(view.find(Ids.BASE)).pose.position;
        List<Integer> ids = Stream.concat(
                        IntStream.range(0, view.figures.size())
                                .mapToObj(view.figures::get)
                                .filter(figure -> figure.appearance.look == Look.BODY)
                                .sorted(Comparator.comparingDouble(figure -> figure.pose.position.distance(base)))
                                .map(figure -> figure.id),
                        Stream.of(Ids.HOLE, Ids.NONE))
                .toList();
        return ids.get(Math.floorMod(ids.indexOf(view.get(Gauge.OBJECTIVE)) + way, ids.size()));
    }
}
