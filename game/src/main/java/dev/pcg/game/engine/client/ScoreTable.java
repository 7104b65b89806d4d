package dev.pcg.game.engine.client;

import dev.pcg.data.Names;
import dev.pcg.game.engine.render.Overlay;
import dev.pcg.game.engine.sim.Setup;
import dev.pcg.game.engine.store.Scores;
import dev.pcg.game.engine.ui.Cards;
import dev.pcg.game.engine.ui.Style;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** The best runs, beside a menu. */
public final class ScoreTable {
    private static final int ROWS = 8;
    private static final float WIDTH = 370;

    private ScoreTable() {}

    /** Each difficulty of a raid has a table of its own. */
    static String nameOf(Setup setup) {
        return setup.mode().id() + (setup.mode().hasDifficulty() ? "-" + Names.of(setup.difficulty()) : "");
    }

    static void draw(Client client, Setup setup, Scores.@Nullable Score marked) {
        List<Scores.Score> best = client.scores().best(nameOf(setup));
        List<List<String>> rows = best.stream()
                .limit(ROWS)
                .map(score -> List.of(
                        score.points() > 0 ? Style.number(score.points()) : count(score.levels(), "level"),
                        score.points() > 0 ? count(score.levels(), "raid") : count(score.kills(), "kill"),
                        Style.clock(score.ticks()),
                        score.seed()))
                .toList();
        if (!rows.isEmpty()) {
            Overlay overlay = client.renderer.overlay();
            Cards.table(
                            overlay,
                            "scores",
                            "HIGH SCORES: "
                                    + nameOf(setup).toUpperCase(Locale.ROOT).replace("-", ", "),
                            rows,
                            marked == null ? -1 : best.indexOf(marked),
                            WIDTH,
                            0,
                            82,
                            162,
                            222)
                    .at(overlay.width() - WIDTH - 48, overlay.height() - Cards.tableHeight(rows.size()) - 48, 1);
        }
    }

    public static String count(int number, String thing) {
        return number + " " + thing + (number == 1 ? "" : "s");
    }
}
