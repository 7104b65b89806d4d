package dev.pcg.game.engine.client;

import dev.pcg.Seed;
import dev.pcg.game.engine.sim.CoreEvent;
import dev.pcg.game.engine.sim.Setup;
import dev.pcg.game.engine.sim.Simulation;
import dev.pcg.game.engine.sim.Skill;
import dev.pcg.game.engine.store.Scores;
import dev.pcg.game.engine.ui.Cards;
import dev.pcg.game.engine.ui.Menu;
import dev.pcg.game.engine.ui.Style;
import java.nio.file.Path;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The end of a run: its score, and the menu that follows. */
final class RunEnding {
    private final Client client;
    private final Simulation simulation;
    private final @Nullable Skill bot;
    private Scores.@Nullable Score score;

    RunEnding(Client client, Simulation simulation, @Nullable Skill bot) {
        this.client = client;
        this.simulation = simulation;
        this.bot = bot;
    }

    void keepScore() {
        int kills = simulation.count(CoreEvent.ENEMY_DESTROYED);
        Setup setup = simulation.setup();
        int points = simulation.rules().points();
        if (bot == null && !simulation.hasCheated() && setup.level() == null && (kills > 0 || points > 0)) {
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
    }

    void openMenu(Controller controller, Optional<Path> replay) {
        Setup setup = simulation.setup();
        List<Menu.Entry> entries = new ArrayList<>();
        controller
                .sequel()
                .ifPresent(next -> entries.add(again("Next universe", "Begin again, on the other side", next)));
        entries.add(again("New run", "With a new seed", setup.anew(Seed.random())));
        entries.add(again("Try again", "With the same seed", setup.anew(setup.seed())));
        replay.ifPresent(file -> entries.add(Menu.Entry.of("Watch the replay", "", () -> client.watch(file))));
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
        return Menu.Entry.of(label, help, () -> client.play(setup, bot, null));
    }
}
