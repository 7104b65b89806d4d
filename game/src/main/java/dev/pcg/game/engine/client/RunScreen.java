package dev.pcg.game.engine.client;

import dev.pcg.Seed;
import dev.pcg.game.engine.bot.Bot;
import dev.pcg.game.engine.input.Action;
import dev.pcg.game.engine.input.MenuKey;
import dev.pcg.game.engine.replay.Run;
import dev.pcg.game.engine.sim.Cheat;
import dev.pcg.game.engine.sim.Command;
import dev.pcg.game.engine.sim.CoreEvent;
import dev.pcg.game.engine.sim.Mode;
import dev.pcg.game.engine.sim.Order;
import dev.pcg.game.engine.sim.Pilot;
import dev.pcg.game.engine.sim.Setup;
import dev.pcg.game.engine.sim.Simulation;
import dev.pcg.game.engine.sim.Skill;
import dev.pcg.game.engine.store.Scores;
import dev.pcg.game.engine.ui.Cards;
import dev.pcg.game.engine.ui.Menu;
import dev.pcg.game.engine.ui.Style;
import dev.pcg.game.engine.variable.Switch;
import java.nio.file.Path;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A run being played, by a person or the bot. */
final class RunScreen implements Screen {
    private static final double SECONDS_TO_MOURN = 1.8;

    final Simulation simulation;
    final Presenter presenter;

    private final Client client;
    private final Settings settings;
    private final @Nullable Bot bot;
    private final Recording recording;

    private final SaveSlot slot;
    /** The mode's own, and its guest's, which is the same if it has none. */
    private final Controller controller;

    private final Controller levelController;
    private final @Nullable Skill skill;

    /** Each fills in one tick's command. */
    private final Deque<Pilot> orders = new ArrayDeque<>();

    /** The tick at which each hint was first shown. */
    private final Map<Mode, Integer> hintTicks = new HashMap<>();

    private Viewpoint beforeMap = Viewpoint.COCKPIT;
    private double secondsOver;
    private boolean ended;
    private Scores.@Nullable Score score;

    RunScreen(Client client, Setup setup, @Nullable Skill skill, @Nullable Path record, @Nullable Path resumedFrom) {
        this.skill = skill;
        this.client = client;
        settings = client.settings;
        simulation = new Simulation(setup);
        bot = skill == null ? null : new Bot(simulation, skill);

        recording = new Recording(setup, record, client.folder(), client::remark);
        presenter = new Presenter(client, new Run(simulation, this::steer, recording), setup, false);
        slot = new SaveSlot(simulation, client.saves(), resumedFrom);
        LiveRun run = new LiveRun(client, simulation, presenter, slot, this::order);
        controller = ClientMode.of(setup.mode()).controller(run);
        Mode guest = setup.mode().guest();
        levelController = guest == null ? controller : ClientMode.of(guest).controller(run);
        client.console.print("seed " + setup.seed()
                + recording.file().map(file -> ", recorded in " + file).orElse(""));
    }

    /** It takes effect with the next tick. */
    void cheat(Cheat cheat, int value) {
        orders.add(command -> command.cheat(cheat, value));
    }

    @Override
    public boolean capturesMouse() {
        return isSightseeing()
                || (bot == null && (!presenter.isReady() || controllerInUse().capturesMouse()));
    }

    @Override
    public void handle() {
        Viewpoint viewpoint = settings.camera.get();
        boolean leavesMap = viewpoint == Viewpoint.MAP && client.controls.wasPressed(MenuKey.BACK);
        boolean asksForMap = client.controls.wasPressed(Action.MAP);
        if (leavesMap
                || (asksForMap && (!presenter.isReady() || controllerInUse().hasMap()))) {
            settings.camera.set(viewpoint == Viewpoint.MAP ? beforeMap : Viewpoint.MAP);
            beforeMap = viewpoint == Viewpoint.MAP ? beforeMap : viewpoint;
        } else if (asksForMap || client.controls.wasPressed(Action.CAMERA)) {
            settings.camera.set(viewpoint == Viewpoint.COCKPIT ? Viewpoint.CHASE : Viewpoint.COCKPIT);
        } else if (client.controls.wasPressed(MenuKey.PAUSE) || (bot == null && client.hasLostFocus())) {
            pause();
        } else if (!presenter.isLoading()) {
            if (capturesMouse()) {
                client.playerInput.gather();
                presenter.zoom(client.controls.input.scroll());
            }
            if (isPersonPlaying() && !isSightseeing()) {
                controllerInUse().handle();
            }
        }
    }

    @Override
    public void frame(boolean inCharge) {
        Viewpoint viewpoint = presenter.isOver() ? Viewpoint.CHASE : settings.camera.get();
        boolean running = presenter.isOver() || (inCharge && viewpoint != Viewpoint.MAP);
        presenter.advance(running ? client.gameSeconds(presenter, speed()) : 0, viewpoint);
        presenter.draw(viewpoint, !client.hasMenu());
        if (presenter.isLoading()) {
            return;
        }
        if (isPersonPlaying()) {
            controllerInUse().frame();
        }
        if (viewpoint == Viewpoint.MAP) {
            Hint.drawForMap(client.renderer.overlay(), settings.bindings);
        } else if (isPersonPlaying() && inCharge) {
            drawHint();
        }
        if (settings.colliders.isOn() || settings.triggers.isOn()) {
            client.renderer.outline(
                    Outlines.of(simulation.world(), settings.colliders.isOn(), settings.triggers.isOn()));
        }
        if (presenter.isOver()) {
            secondsOver += client.frameSeconds();
            end();
        }
        if (secondsOver > SECONDS_TO_MOURN && !client.hasMenu()) {
            gameOver();
        }
    }

    @Override
    public void close() {
        presenter.close();
        if (bot == null && !ended) {
            controller.leave();
        }
        if (!slot.isSaved()) {
            end();
        }
        recording.close();
    }

    /** Seconds of the run to one of the clock. */
    double speed() {
        return isPersonPlaying() ? controllerInUse().speed() : 1;
    }

    /** Whether a person is playing just now. */
    private boolean isPersonPlaying() {
        return bot == null && presenter.isReady() && !presenter.isOver();
    }

    private Controller controllerInUse() {
        return simulation.stage().isLevel() ? levelController : controller;
    }

    private void drawHint() {
        Mode mode = simulation.setup().mode().inChargeOf(simulation.stage());
        if (settings.hint(mode).isOn()) {
            int ticks = simulation.tick() - hintTicks.computeIfAbsent(mode, first -> simulation.tick());
            controllerInUse().hint(settings.bindings).draw(client.renderer.overlay(), ticks);
            if (ticks >= Hint.TICKS) {
                settings.hint(mode).set(Switch.OFF);
                hintTicks.remove(mode);
            }
        }
    }

    private boolean isSightseeing() {
        return settings.camera.get() == Viewpoint.FREE || settings.camera.get() == Viewpoint.MAP;
    }

    /** One that pauses the world is carried out at once, as a menu is waiting for it. */
    private void order(Order order, int value) {
        if (order.pausesTheWorld()) {
            orders.addFirst(command -> command.clear().order(order, value));
            presenter.skipTick();
        } else {
            orders.add(command -> command.order(order, value));
        }
    }

    private void steer(Command command) {
        if (bot != null) {
            bot.steer(command);
        } else if (!isSightseeing()) {
            client.playerInput.steer(command);
            controllerInUse().steer(command);
        }
        Pilot order = orders.poll();
        if (order != null) {
            order.steer(command);
        } else if (!simulation.hasCheated() && (settings.camera.get() == Viewpoint.FREE || settings.wireframe.isOn())) {
            command.cheat(Cheat.SEE_THROUGH_WALLS, 0);
        }
    }

    private void pause() {
        List<Menu.Entry> entries = new ArrayList<>(List.of(Menu.Entry.of("Resume", "", client::closeMenu)));
        entries.addAll(isPersonPlaying() ? controllerInUse().pauseEntries() : List.of());
        Collections.addAll(
                entries,
                OptionsMenu.entry(client),
                slot.isSaved()
                        ? Menu.Entry.of("End the run", "Give it up, and delete its save", this::askBeforeGivingUp)
                        : Menu.Entry.of("End the run", "Keep the score, and go back to the title", this::giveUp),
                Menu.Entry.of(
                        "Quit",
                        slot.isSaved()
                                ? "The run can be continued from where it was last saved"
                                : "Keep the score, and close the game",
                        client::quit));
        client.openMenu(new MenuScreen(client, "Paused", new Menu(140, 360, 46, entries), () -> {}, client::closeMenu));
    }

    /** The safe answer is the selected one, and neither lies where a second click on "End the run" would land. */
    private void askBeforeGivingUp() {
        List<Menu.Entry> answers = List.of(
                Menu.Entry.of("No, keep it", "Go back to the pause menu", client::closeMenu),
                Menu.Entry.of("Yes, delete its save", "Keep the score, and go back to the title", this::giveUp));
        Runnable warning = () -> Style.label(
                        client.renderer.overlay(),
                        "warning",
                        "A run that is ended can never be continued. Quit keeps its save.",
                        700,
                        0,
                        17,
                        Style.WARNING)
                .at(Menu.LEFT + 18, 290, 1);
        client.openMenu(
                new MenuScreen(client, "End the run?", new Menu(140, 360, 46, answers), warning, client::closeMenu));
    }

    private void giveUp() {
        presenter.awaitLoading();
        end();
        client.showTitle();
    }

    private void end() {
        int kills = simulation.count(CoreEvent.ENEMY_DESTROYED);
        Setup setup = simulation.setup();
        int points = simulation.rules().points();
        if (!ended) {
            slot.discard();
        }
        if (!ended && bot == null && !simulation.hasCheated() && setup.level() == null && (kills > 0 || points > 0)) {
            String today = LocalDate.now(ZoneId.systemDefault()).toString();
            score = new Scores.Score(
                    ScoreTable.nameOf(setup),
                    setup.seed().toString(),
                    points,
                    simulation.levelsCleared(),
                    kills,
                    simulation.totalTicks(),
                    today);
            client.scores().add(score);
        }
        ended = true;
        recording.close();
    }

    private void gameOver() {
        Setup setup = simulation.setup();
        List<Menu.Entry> entries = new ArrayList<>();
        controller
                .sequel()
                .ifPresent(next -> entries.add(again("Next universe", "Begin again, on the other side", next)));
        entries.add(again("New run", "With a new seed", setup.anew(Seed.random())));
        entries.add(again("Try again", "With the same seed", setup.anew(setup.seed())));
        recording
                .file()
                .ifPresent(file -> entries.add(Menu.Entry.of("Watch the replay", "", () -> client.watch(file))));
        entries.add(Menu.Entry.of("Title", "", client::showTitle));
        Report report = controller.report();
        List<List<String>> rows = new ArrayList<>(report.rows());
        rows.add(List.of("Time", Style.clock(simulation.totalTicks())));
        rows.add(List.of("Seed", setup.seed().toString()));
        String heading = (report.heading() + (simulation.hasCheated() ? ", with cheats" : "")).toUpperCase(Locale.ROOT);
        Runnable beside = () -> {
            Cards.table(client.renderer.overlay(), "summary", heading, rows, -1, 360, 0, 170)
                    .at(Menu.LEFT, 140, 1);
            if (!report.note().isEmpty()) {
                Cards.note(client.renderer.overlay(), report.note(), 470).at(Menu.LEFT + 376, 140, 1);
            }
            ScoreTable.draw(client, setup, score);
        };
        client.openMenu(new MenuScreen(
                client,
                report.title(),
                new Menu(165 + Cards.tableHeight(rows.size()), 360, 46, entries),
                beside,
                client::showTitle));
    }

    private Menu.Entry again(String label, String help, Setup setup) {
        return Menu.Entry.of(label, help, () -> client.play(setup, skill, null));
    }
}
