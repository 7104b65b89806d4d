package dev.pcg.game.mode.campaign.view;

import dev.pcg.Seed;
import dev.pcg.game.engine.client.Client;
import dev.pcg.game.engine.client.Controller;
import dev.pcg.game.engine.client.Hint;
import dev.pcg.game.engine.client.Presenter;
import dev.pcg.game.engine.client.Report;
import dev.pcg.game.engine.client.ScoreTable;
import dev.pcg.game.engine.client.Viewpoint;
import dev.pcg.game.engine.input.Action;
import dev.pcg.game.engine.input.Bindings;
import dev.pcg.game.engine.replay.Timeline;
import dev.pcg.game.engine.sim.Channel;
import dev.pcg.game.engine.sim.Command;
import dev.pcg.game.engine.sim.CoreGauge;
import dev.pcg.game.engine.sim.Figure;
import dev.pcg.game.engine.sim.Order;
import dev.pcg.game.engine.sim.Outcome;
import dev.pcg.game.engine.sim.Pilot;
import dev.pcg.game.engine.sim.Setup;
import dev.pcg.game.engine.sim.Simulation;
import dev.pcg.game.engine.sim.Snapshot;
import dev.pcg.game.engine.sim.World;
import dev.pcg.game.engine.ui.Style;
import dev.pcg.game.mode.campaign.hud.HudState;
import dev.pcg.game.mode.campaign.hud.Intent;
import dev.pcg.game.mode.campaign.rules.BurnPlan;
import dev.pcg.game.mode.campaign.rules.CampaignEvent;
import dev.pcg.game.mode.campaign.rules.CampaignGauge;
import dev.pcg.game.mode.campaign.rules.CampaignLook;
import dev.pcg.game.mode.campaign.rules.CampaignOrder;
import dev.pcg.game.mode.campaign.rules.CampaignRules;
import dev.pcg.game.mode.campaign.rules.Cosmos;
import dev.pcg.game.mode.campaign.rules.Ids;
import dev.pcg.game.mode.campaign.rules.Outfit;
import java.util.ArrayDeque;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.joml.Vector3dc;

/** What a person has in a campaign's orbit: it turns wishes into orders, and keeps the time warp. */
public final class CampaignController implements Controller {

    /** What one step of a nudge adds, in centimetres a second and in ticks. */
    private static final int SPEED_STEP = 10;

    private static final int WAIT_STEP = World.TICKS_PER_SECOND;

    private final Client client;
    private final Simulation simulation;
    private final CampaignRules campaign;
    private final Presenter presenter;

    private final CampaignInput input;
    /** Each fills in one tick's command. */
    private final Deque<Pilot> orders = new ArrayDeque<>();

    private final Snapshot latest = new Snapshot();

    public CampaignController(Client client, Simulation simulation, CampaignRules campaign, Presenter presenter) {
        this.client = client;
        this.simulation = simulation;
        this.campaign = campaign;
        this.presenter = presenter;

        input = new CampaignInput(client, this);
    }

    CampaignScenery scenery() {
        return (CampaignScenery) presenter.scenery();
    }

    Snapshot view() {
        return presenter.view();
    }

    @Override
    public void handle() {
        input.handle();
    }

    @Override
    public void frame() {
        HudState hudState = scenery().hudState;
        if (simulation.tick() == 0) {
            // A run that is new or resumed waits, so that there is time to read and to look round.
            hudState.warp = 0;
        } else if (Timeline.stopsWarp(view())) {
            hudState.warp = Math.min(hudState.warp, HudState.USUAL_WARP);
        }
        if (!client.hasMenu() && !client.consoleView.isOpen()) {
            input.follow(client.frameSeconds());
        }
    }

    @Override
    public void steer(Command command) {
        command.clear();
        if (!orders.isEmpty()) {
            orders.remove().steer(command);
        } else if (scenery().hudState.warp == 0 || campaign.awaitsChoice()) {
            command.order(CampaignOrder.HOLD, 0);
        }
    }

    /** Until time passes or an order is given, there is nothing to save. Choosing a target is only looking. */
    @Override
    public boolean isPlay(Command command) {
        return command.order() != CampaignOrder.HOLD && command.order() != CampaignOrder.TARGET;
    }

    @Override
    public double speed() {
        boolean isDraft = campaign.burn().phase() == BurnPlan.Phase.DRAFT;
        return isDraft || campaign.awaitsChoice() ? 1 : Math.max(1, HudState.WARPS.get(scenery().hudState.warp));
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
                        List.of("Target", "Click, " + Hint.keys(bindings, Action.PREVIOUS_TARGET, Action.NEXT_TARGET)),
                        List.of("Base, pause", bindings.label(Action.CAMERA) + ", Escape")));
    }

    @Override
    public Report report() {
        Figure base = view().find(Ids.BASE);
        boolean fell = base != null && base.pose.position.length() < 1.5 * Cosmos.HOLE_RADIUS;
        List<String> ending = switch (simulation.outcome()) {
            case WON -> List.of("A new universe", "Through, to young stars");
            case LOST ->
                fell
                        ? List.of("Lost in the hole", "You fell in unprepared")
                        : List.of("Base destroyed", "The dark closes in");
            case CLEARED, STOPPED ->
                List.of("Run complete", ScoreTable.count(simulation.levelsCleared(), "raid") + " cleared");
        };
        return new Report(
                ending.get(0),
                ending.get(1),
                List.of(
                        List.of("Score", Style.number(simulation.rules().points())),
                        List.of("Asteroids collected", String.valueOf(simulation.count(CampaignEvent.ROCK_COLLECTED))),
                        List.of("Modules built", String.valueOf(simulation.count(CampaignEvent.MODULE_BUILT)))));
    }

    void grant(Intent intent, int value) {
        HudState hudState = scenery().hudState;
        boolean isConfirmed = hudState.isDemolishing;
        hudState.isDemolishing = intent == Intent.DEMOLISH && !isConfirmed;
        switch (intent) {
            case NOTHING, DRAG_BURN -> {}
            case TARGET -> order(CampaignOrder.TARGET, value);
            case NEXT_TARGET -> orders.add(command -> command.order(CampaignOrder.TARGET, nextTarget(now(), value)));
            case ASK_COMPUTER -> order(CampaignOrder.PLAN_INTERCEPT, 0);
            case NUDGE_PROGRADE -> nudge(value * SPEED_STEP, 0, 0);
            case NUDGE_RADIAL -> nudge(0, value * SPEED_STEP, 0);
            case NUDGE_WAIT -> nudge(0, 0, value * WAIT_STEP);
            case NEXT_ARRIVAL ->
                orders.add(command -> command.order(CampaignOrder.SET_ARRIVAL, now().get(CampaignGauge.ARRIVAL) + 1));
            case COMMIT -> orders.add(this::commit);
            case CANCEL -> order(CampaignOrder.CANCEL_PLAN, 0);
            case WARP -> hudState.warp = Math.max(0, Math.min(HudState.WARPS.size() - 1, value));
            case SWITCH_VIEW -> client.settings.camera.set(isAtBase() ? Viewpoint.COCKPIT : Viewpoint.CHASE);
            case CHOOSE_SLOT ->
                hudState.slot = Math.floorMod(value, Outfit.of(view()).slots().size());
            case BUILD -> order(CampaignOrder.BUILD, hudState.slot * CampaignOrder.MODULE_STEP + value);
            case DEMOLISH -> {
                if (isConfirmed) {
                    order(CampaignOrder.DEMOLISH, hudState.slot);
                }
            }
            case REPAIR -> order(CampaignOrder.REPAIR, 0);
            case REFINE -> order(CampaignOrder.REFINE, 0);
            case CHOOSE -> {
                order(CampaignOrder.CHOOSE, value);
                hudState.choice = -1;
            }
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
            BurnPlan plan = campaign.burn();
            int kept = plan.isAhead() ? 1 : 0;
            draft(command, kept * plan.prograde() + prograde, kept * plan.radial() + radial, ticks);
        });
    }

    /** With no plan to commit, it flies into the site that the base is moored to. */
    private void commit(Command command) {
        if (campaign.burn().phase() == BurnPlan.Phase.NONE && now().get(CoreGauge.BOARDABLE) != Ids.NONE) {

            command.order(CampaignOrder.FLY_IN, 0);
        } else {
            scenery().hudState.warp = Math.max(scenery().hudState.warp, HudState.USUAL_WARP);
            command.order(CampaignOrder.COMMIT_PLAN, 0);
        }
    }

    /** Unlike the view, it has the orders that were carried out earlier in this frame. */
    private Snapshot now() {
        simulation.show(latest);
        return latest;
    }

    private void draft(Command command, int prograde, int radial, int moreTicks) {
        command.order(CampaignOrder.DRAFT_BURN, campaign.ticksToBurn() + moreTicks)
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
                                .filter(figure -> figure.appearance.look == CampaignLook.BODY)
                                .sorted(Comparator.comparingDouble(figure -> figure.pose.position.distance(base)))
                                .map(figure -> figure.id),
                        Stream.of(Ids.HOLE, Ids.NONE))
                .toList();
        return ids.get(Math.floorMod(ids.indexOf(view.get(CoreGauge.OBJECTIVE)) + way, ids.size()));
    }
}
