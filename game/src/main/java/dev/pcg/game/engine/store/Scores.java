package dev.pcg.game.engine.store;

import dev.pcg.data.DataNode;
import dev.pcg.data.DataWriter;
import dev.pcg.param.IntType;
import java.util.Comparator;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** The best runs. */
public final class Scores {
    private static final int KEPT_FOR_EACH_MODE = 100;
    private static final IntType COUNT = new IntType(0, Integer.MAX_VALUE);
    private static final Comparator<Score> BEST_FIRST = Comparator.comparingInt(Score::points)
            .thenComparingInt(Score::levels)
            .thenComparingInt(Score::kills)
            .reversed()
            .thenComparingInt(Score::ticks);

    /**
     * One run.
     *
     * @param points the score, in a mode that has any
     * @param levels the number cleared, which is otherwise the score
     * @param date as {@code 2027-01-31}
     */
    public record Score(String mode, String seed, int points, int levels, int kills, int ticks, String date) {}

    private final StoredFile file;
    private List<Score> all = List.of();

    public Scores(UserFolder folder, Consumer<String> remarks) {
        file = new StoredFile(folder.path().resolve("scores.json"), remarks);
        reload();
    }

    public List<Score> best(String mode) {
        return all.stream()
                .filter(score -> score.mode.equals(mode))
                .sorted(BEST_FIRST)
                .toList();
    }

    public void add(Score score) {
        file.exclusively(() -> store(score));
    }

    private void store(Score score) {
        // Another window may have added some.
        reload();
        all = Stream.concat(all.stream(), Stream.of(score)).sorted(BEST_FIRST).toList();
        all = all.stream()
                .map(Score::mode)
                .distinct()
                .flatMap(mode -> best(mode).stream().limit(KEPT_FOR_EACH_MODE))
                .toList();
        file.write(out -> out.name("scores").list(all, Scores::write));
    }

    private void reload() {
        all = file.read(root -> root.required("scores").items().stream()
                        .map(Scores::read)
                        .toList())
                .orElse(all);
    }

    private static Score read(DataNode node) {
        return new Score(
                node.required("mode").text(),
                node.required("seed").text(),
                COUNT.load(node.required("points")),
                COUNT.load(node.required("levels")),
                COUNT.load(node.required("kills")),
                COUNT.load(node.required("ticks")),
                node.required("date").text());
    }

    private static void write(Score score, DataWriter out) {
        out.beginObject()
                .name("mode")
                .value(score.mode)
                .name("seed")
                .value(score.seed)
                .name("points")
                .value(score.points)
                .name("levels")
                .value(score.levels);
        out.name("kills")
                .value(score.kills)
                .name("ticks")
                .value(score.ticks)
                .name("date")
                .value(score.date)
                .endObject();
    }
}
