package dev.pcg.game.engine.client;

import dev.pcg.game.engine.bot.Bot;
import dev.pcg.game.engine.input.Action;
import dev.pcg.game.engine.input.MenuKey;
import dev.pcg.game.engine.replay.CatchUp;
import dev.pcg.game.engine.replay.Run;
import dev.pcg.game.engine.replay.Save;
import dev.pcg.game.engine.replay.SaveLog;
import dev.pcg.game.engine.sim.Cheat;
import dev.pcg.game.engine.sim.Command;
import dev.pcg.game.engine.sim.Mode;
import dev.pcg.game.engine.sim.Order;
import dev.pcg.game.engine.sim.Pilot;
import dev.pcg.game.engine.sim.Setup;
import dev.pcg.game.engine.sim.Simulation;
import dev.pcg.game.engine.sim.Skill;
import dev.pcg.game.engine.ui.Cards;
import dev.pcg.game.engine.ui.Menu;
import dev.pcg.game.engine.ui.Style;
import dev.pcg.game.engine.variable.Switch;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A run being played, by a person or the bot. */
final class RunScreen implements Screen {
    private static final double SECONDS_TO_MOURN = 1.8;

    /** A crash loses no more play than this. */
    private static final double SECONDS_BETWEEN_SAVES = 30;

    /** Of each frame, while a save's commands are run again. */
    private static final long CATCH_UP_NANOS = 200_000_000;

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
    private final RunEnding ending;
    private final @Nullable Path resumedFrom;

    /** Each fills in one tick's command. */
    private final Deque<Pilot> orders = new ArrayDeque<>();

    /** The tick at which each hint was first shown. */
    private final Map<Mode, Integer> hintTicks = new HashMap<>();

    private Viewpoint beforeMap = Viewpoint.COCKPIT;
    private double secondsOver;
    private boolean ended;
    private boolean isPlayed;
    private double unsavedSeconds;

    /** Null once the run is where it was saved. */
    private @Nullable CatchUp catchUp;

    /** A run that is continued in flight waits for the player. */
    private boolean startsPaused;

    /** A new run is a save with nothing played, and from no file. */
    RunScreen(Client client, Save save, @Nullable Skill skill, @Nullable Path record, @Nullable Path resumedFrom) {
        Setup setup = save.checkpoint();
        this.resumedFrom = resumedFrom;
        startsPaused = resumedFrom != null;
        isPlayed = resumedFrom != null;
        this.client = client;
        settings = client.settings;
        simulation = new Simulation(setup);
        bot = skill == null ? null : new Bot(simulation, skill);

        recording = new Recording(setup, record, client.folder(), client::remark);
        catchUp = save.since() == null ? null : new CatchUp(simulation, save.since());
        SaveLog log = new SaveLog(simulation);
        presenter = new Presenter(client, new Run(simulation, this::steer, recording.andThen(log)), setup, false);
        slot = new SaveSlot(log, client.saves(), resumedFrom);
        ending = new RunEnding(client, simulation, skill);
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
        if (catchUp != null) {
            return;
        }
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
                presenter.zoom(isSightseeing() ? client.controls.wheelZoom() : 0);
            }
            if (isPersonPlaying() && !isSightseeing()) {
                controllerInUse().handle();
            }
        }
    }

    @Override
    public void frame(boolean inCharge) {
        if (catchUp != null) {
            catchUp(catchUp);
            return;
        }
        Viewpoint viewpoint = presenter.isOver() ? Viewpoint.CHASE : settings.camera.get();
        boolean running = presenter.isOver() || (inCharge && viewpoint != Viewpoint.MAP && !startsPaused);
        presenter.advance(running ? client.gameSeconds(presenter, speed()) : 0, viewpoint);
        boolean showsHint = viewpoint != Viewpoint.MAP && isPersonPlaying() && running;
        // In flight the hint goes under the gauges, so that it never hides the marker. In orbit it covers the paths.
        if (showsHint && controllerInUse().capturesMouse()) {
            drawHint();
        }
        presenter.draw(viewpoint, !client.hasMenu());
        if (showsHint && !controllerInUse().capturesMouse()) {
            drawHint();
        }
        if (presenter.isLoading()) {
            return;
        }
        if (isPersonPlaying()) {
            controllerInUse().frame();
            pauseIfJustContinued();
            saveIfDue(running);
        }
        if (viewpoint == Viewpoint.MAP && !client.hasMenu()) {
            Hint.drawForMap(client.renderer.overlay(), settings.bindings);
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
            ending.openMenu(controller, recording.file());
        }
    }

    @Override
    public void close() {
        presenter.close();
        // A run that is still catching up has nothing that its save lacks.
        if (catchUp == null) {
            if (canBeSaved()) {
                slot.save();
            }
            if (simulation.isOver() || !slot.isSaved()) {
                end();
            }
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

    private boolean canBeSaved() {
        return bot == null && isPlayed && !ended;
    }

    private void catchUp(CatchUp saved) {
        if (!presenter.hasScenery()) {
            presenter.advance(0, Viewpoint.COCKPIT);
            presenter.draw(Viewpoint.COCKPIT, false);
            return;
        }
        presenter.catchUp(saved, CATCH_UP_NANOS);
        Cards.loading(
                client.renderer.overlay(),
                "Continuing",
                List.of("finding your place: " + Math.round(100 * saved.progress()) + "%"));
        if (saved.hasArrived()) {
            catchUp = null;
        } else if (saved.ticksLeft() == 0) {
            client.remark("This run's last level no longer plays as it did when it was saved, so it starts again."
                    + " You have all that you came to it with.");
            client.resume(new Save(simulation.setup()), Objects.requireNonNull(resumedFrom));
        }
    }

    private void pauseIfJustContinued() {
        if (startsPaused && !client.hasMenu() && controllerInUse().capturesMouse()) {
            pause();
        }
        startsPaused = false;
    }

    private void saveIfDue(boolean isRunning) {
        unsavedSeconds += isRunning ? client.frameSeconds() : 0;
        if (unsavedSeconds >= SECONDS_BETWEEN_SAVES && canBeSaved()) {
            unsavedSeconds = 0;
            slot.save();
        }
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
        if (catchUp != null) {
            catchUp.steer(command);
            return;
        }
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
        isPlayed = isPlayed || controllerInUse().isPlay(command);
    }

    private void pause() {
        List<Menu.Entry> entries = new ArrayList<>(List.of(Menu.Entry.of("Resume", "", client::closeMenu)));
        entries.addAll(isPersonPlaying() ? controllerInUse().pauseEntries() : List.of());
        entries.add(OptionsMenu.entry(client));
        if (canBeSaved()) {
            Collections.addAll(
                    entries,
                    Menu.Entry.of("Save and leave", "Continue from this very moment, another time", this::leave),
                    Menu.Entry.of("End the run", "Give it up for good, and keep its score", this::askBeforeGivingUp),
                    Menu.Entry.of("Quit", "Save the run, and close the game", client::quit));
        } else {
            Collections.addAll(
                    entries,
                    Menu.Entry.of("End the run", "Go back to the title", this::giveUp),
                    Menu.Entry.of("Quit", "Close the game", client::quit));
        }
        client.openMenu(new MenuScreen(client, "Paused", new Menu(140, 360, 46, entries), () -> {}, client::closeMenu));
    }

    /** If it cannot be saved, the run stays open. */
    private void leave() {
        presenter.awaitLoading();
        if (slot.save()) {
            client.showTitle();
        }
    }

    /** The safe answer is the selected one, and neither lies where a second click on "End the run" would land. */
    private void askBeforeGivingUp() {
        List<Menu.Entry> answers = List.of(
                Menu.Entry.of("No, keep it", "Go back to the pause menu", client::closeMenu),
                Menu.Entry.of("Yes, end it", "Keep the score, and go back to the title", this::giveUp));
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
        if (!ended) {
            slot.discard();
            ending.keepScore();
        }
        ended = true;
        recording.close();
    }
}
