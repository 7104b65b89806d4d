package dev.pcg.game.engine.client;

import dev.pcg.Seed;
import dev.pcg.game.engine.bot.Bot;
import dev.pcg.game.engine.input.MenuKey;
import dev.pcg.game.engine.render.Overlay;
import dev.pcg.game.engine.replay.Run;
import dev.pcg.game.engine.sim.Mode;
import dev.pcg.game.engine.sim.Setup;
import dev.pcg.game.engine.sim.Simulation;
import dev.pcg.game.engine.ui.Cards;
import dev.pcg.game.engine.ui.Menu;
import dev.pcg.game.engine.ui.Style;
import dev.pcg.gl.TextEdit;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** The first menu, over a run of the bot's. */
final class TitleScreen implements Screen {

    private static final int LONGEST_SEED = 60;

    private final Client client;
    private final MenuScreen menu;
    private Presenter demo;
    private TextEdit seed = new TextEdit("seed", "");

    TitleScreen(Client client) {
        this.client = client;
        demo = newDemo();
        List<Menu.Entry> entries = new ArrayList<>();
        if (!client.saves().list().isEmpty()) {
            entries.add(Menu.Entry.of(
                    "Continue", "Go on with a run from where you left it", () -> RunLists.openSaves(client)));
        }
        for (Mode mode : Mode.all()) {
            entries.add(Menu.Entry.of(label(mode), mode.summary(), () -> play(mode)));
        }
        Collections.addAll(
                entries,
                Menu.Entry.of(
                        "Daily " + Daily.mode().id(),
                        "The same seed for everyone today",
                        () -> client.play(client.settings.setup(Daily.mode(), Daily.seed(), 0), null, null)),
                new Menu.Entry("Seed", this::seedText, "The same seed gives the same levels", way -> editSeed(), false),
                Menu.Entry.of("Replays", "Every run is recorded", () -> RunLists.openReplays(client)),
                OptionsMenu.entry(client),
                Menu.Entry.of("Quit", "", client::quit));
        menu = new MenuScreen(client, "", new Menu(276, 360, 38, entries), this::drawBeside, () -> {});
        client.openMenu(menu);
    }

    @Override
    public void handle() {}

    @Override
    public void frame(boolean inCharge) {
        if (demo.isOver()) {
            demo.close();
            demo = newDemo();
        }
        demo.advance(client.frameSeconds(), Viewpoint.CHASE);
        demo.draw(Viewpoint.CHASE, false);
    }

    @Override
    public void close() {
        demo.close();
    }

    private Presenter newDemo() {
        Seed drawn = Seed.random();
        Simulation simulation = new Simulation(new Setup(drawn.rng().pick(Mode.all()), drawn, 0));
        return new Presenter(
                client, new Run(simulation, new Bot(simulation), Run.Observer.NONE), simulation.setup(), true);
    }

    private void drawBeside() {
        Overlay overlay = client.renderer.overlay();
        Cards.name(overlay).at(Menu.LEFT, 120, 1);
        Style.label(overlay, "motto", "Six degrees of freedom. One life. No way but up.", 520, 0, 17, Style.FAINT)
                .at(Menu.LEFT + 14, 228, 1);
        Mode shown = Mode.all().stream()
                .filter(mode -> label(mode).equals(menu.menu().selectedLabel()))
                .findFirst()
                .orElse(Daily.mode());
        ScoreTable.draw(client, client.settings.setup(shown, Seed.of(0), 0), null);
    }

    private static String label(Mode mode) {
        return Style.words(mode.id());
    }

    private String seedText() {
        return seed.text().isBlank() ? "random" : seed.text();
    }

    private void play(Mode mode) {
        client.play(
                client.settings.setup(mode, seed.text().isBlank() ? Seed.random() : Seed.of(seed.text()), 0),
                null,
                null);
    }

    private void editSeed() {
        seed = new TextEdit("seed", seed.text());
        client.openMenu(new Prompt(menu, "Type a seed, or nothing for a random one, then press Enter", () -> {
            seed.apply(client.controls.input, client.window);
            if (seed.text().length() > LONGEST_SEED) {
                seed = new TextEdit("seed", seed.text().substring(0, LONGEST_SEED));
                seed.moveTo(LONGEST_SEED);
            }
            if (client.controls.wasPressed(MenuKey.CHOOSE) || client.controls.wasPressed(MenuKey.BACK)) {
                client.closeMenu();
            }
        }));
    }
}
