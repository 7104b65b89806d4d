package dev.pcg.game.mode.drift.view;

import dev.pcg.game.engine.client.Client;
import dev.pcg.game.engine.client.Controller;
import dev.pcg.game.engine.client.Hint;
import dev.pcg.game.engine.client.MenuScreen;
import dev.pcg.game.engine.client.Presenter;
import dev.pcg.game.engine.client.Report;
import dev.pcg.game.engine.client.ScoreTable;
import dev.pcg.game.engine.input.Action;
import dev.pcg.game.engine.input.Bindings;
import dev.pcg.game.engine.sim.Channel;
import dev.pcg.game.engine.sim.Command;
import dev.pcg.game.engine.sim.CoreEvent;
import dev.pcg.game.engine.sim.Outcome;
import dev.pcg.game.engine.sim.Simulation;
import dev.pcg.game.engine.sim.World;
import dev.pcg.game.engine.ui.Cards;
import dev.pcg.game.engine.ui.Menu;
import dev.pcg.game.engine.ui.Style;
import dev.pcg.game.mode.drift.rules.DriftRules;
import dev.pcg.game.mode.drift.rules.Journal;
import dev.pcg.game.mode.drift.rules.SpaceBody;
import java.util.List;
import java.util.Locale;

/** What a person has in open space besides flying: the tether, slow motion and the discovery log. */
public final class DriftController implements Controller {
    private static final double SLOW_MOTION = 0.25;
    private static final int LINES_ON_A_PAGE = 15;

    private final Client client;
    private final Simulation simulation;
    private final DriftRules drift;
    private final Presenter presenter;
    /** Each press takes one body, so that holding on through a meal does not throw the tether at the next thing ahead. */
    private boolean hasThrown;

    /** A run that is continued on the tether keeps hold until the button has been pressed and let go. */
    private boolean isLatched = true;

    public DriftController(Client client, Simulation simulation, DriftRules drift, Presenter presenter) {
        this.client = client;
        this.simulation = simulation;
        this.drift = drift;
        this.presenter = presenter;
    }

    @Override
    public void handle() {
        hasThrown &= client.controls.value(Action.FIRE) > 0;
        if (client.controls.wasPressed(Action.INVENTORY)) {
            openLog();
        }
    }

    @Override
    public void steer(Command command) {
        SpaceBody held = drift.tether().anchor();
        isLatched &= held != null && command.get(Channel.FIRE) == 0;
        command.set(Channel.FIRE, isLatched ? 1 : command.get(Channel.FIRE));
        hasThrown |= held != null && command.get(Channel.FIRE) != 0;
        if (command.get(Channel.FIRE) != 0 && presenter.scenery() instanceof DriftScenery scenery) {
            command.set(Channel.TETHER, held != null ? held.id : hasThrown ? 0 : scenery.aimed());
        }
    }

    @Override
    public double speed() {
        return client.controls.value(Action.SLOW_MOTION) > 0 ? SLOW_MOTION : 1;
    }

    @Override
    public List<Menu.Entry> pauseEntries() {
        return List.of(Menu.Entry.of("Discovery log", "All that you have found", this::openLog));
    }

    @Override
    public Hint hint(Bindings bindings) {
        return new Hint(
                "ABSORB WHAT IS SMALLER THAN YOU",
                List.of(
                        "The tether reels in what is edged in green. Round",
                        "anything larger it swings you: let go to fling away."),
                List.of(
                        List.of("Aim", "Mouse"),
                        List.of("Tether", "Hold " + bindings.label(Action.FIRE).toLowerCase(Locale.ROOT)),
                        List.of("Thrust, brake", Hint.keys(bindings, Action.FORWARD, Action.BACK)),
                        List.of("Slow motion", "Hold " + bindings.label(Action.SLOW_MOTION)),
                        List.of("Map, log", Hint.keys(bindings, Action.MAP, Action.INVENTORY))));
    }

    @Override
    public Report report() {
        return new Report(
                simulation.outcome() == Outcome.WON
                        ? "Through the core"
                        : simulation.outcome() == Outcome.LOST ? "Scattered" : "Run complete",
                Style.number(drift.points()) + " points",
                List.of(
                        List.of("Greatest mass", DriftGauges.mass(drift.ship().largest())),
                        List.of(
                                "Systems visited",
                                String.valueOf(drift.journal().systems())),
                        List.of("Secrets found", String.valueOf(simulation.count(CoreEvent.SECRET_FOUND)))));
    }

    private void openLog() {
        List<Journal.Entry> lines = drift.journal().entries();
        int pages = Math.max(1, (lines.size() + LINES_ON_A_PAGE - 1) / LINES_ON_A_PAGE);
        int[] page = {0};
        Menu.Entry turner = new Menu.Entry(
                "Page",
                () -> (page[0] + 1) + " of " + pages,
                "",
                way -> page[0] = Math.floorMod(page[0] + way, pages),
                true);
        Runnable table = () -> Cards.table(
                        client.renderer.overlay(),
                        "log",
                        Style.number(drift.points()) + " POINTS  ·  "
                                + ScoreTable.count(drift.journal().systems(), "system")
                                        .toUpperCase(Locale.ROOT),
                        lines.stream()
                                .skip((long) LINES_ON_A_PAGE * page[0])
                                .limit(LINES_ON_A_PAGE)
                                .map(line -> List.of(
                                        line.name(),
                                        line.detail(),
                                        Style.clock((int) (line.seconds() * World.TICKS_PER_SECOND)),
                                        line.points() == 0 ? "" : "+" + Style.number(line.points())))
                                .toList(),
                        -1,
                        720,
                        0,
                        230,
                        550,
                        610)
                .at(Menu.LEFT, 226, 1);
        client.openMenu(new MenuScreen(
                client,
                "Discovery log",
                new Menu(130, 360, 42, List.of(turner, Menu.Entry.of("Back", "", client::closeMenu))),
                table,
                client::closeMenu,
                Action.INVENTORY));
    }
}
