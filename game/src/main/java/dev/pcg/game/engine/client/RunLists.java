package dev.pcg.game.engine.client;

import dev.pcg.data.BadInputException;
import dev.pcg.game.engine.replay.ReplaySummary;
import dev.pcg.game.engine.replay.Save;
import dev.pcg.game.engine.sim.Checkpoint;
import dev.pcg.game.engine.sim.Mode;
import dev.pcg.game.engine.sim.Outcome;
import dev.pcg.game.engine.sim.Setup;
import dev.pcg.game.engine.store.UserFolder;
import dev.pcg.game.engine.ui.Menu;
import dev.pcg.game.engine.ui.Style;
import dev.pcg.game.engine.ui.Table;
import java.nio.file.Path;
import java.time.Instant;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;

/** The lists of saves and of replays, from the latest. */
final class RunLists {
    private static final DateTimeFormatter DATE = DateTimeFormatter.ofPattern("d MMM yyyy, HH:mm", Locale.ENGLISH);
    private static final List<Integer> COLUMNS = List.of(8, 120, 400, 480, 650);
    private static final float WIDTH = 820;

    private RunLists() {}

    static void openSaves(Client client) {
        Stream<Menu.Entry> rows = client.saves().list().entrySet().stream().map(save -> {
            List<Table.Cell> cells = describe(save.getValue(), save.getKey());
            return Menu.Entry.row(
                    String.valueOf(save.getKey().getFileName()),
                    () -> cells,
                    "In " + save.getKey(),
                    column -> resume(client, save.getKey()));
        });
        client.openMenu(MenuScreen.table(
                client,
                "Continue",
                new Table(List.of("Mode", "Progress", "Time", "Date", "Seed"), COLUMNS),
                WIDTH,
                rows));
    }

    /** There may be thousands, so each is read when it first comes into view. */
    static void openReplays(Client client) {
        Map<Path, List<Table.Cell>> read = new HashMap<>();
        Stream<Menu.Entry> rows = UserFolder.newestFirst(client.folder().replays(), ".replay").stream()
                .map(file -> Menu.Entry.row(
                        String.valueOf(file.getFileName()),
                        () -> read.computeIfAbsent(file, RunLists::describeReplay),
                        "In " + file,
                        column -> client.watch(file)));
        client.openMenu(MenuScreen.table(
                client,
                "Replays",
                new Table(List.of("Mode", "Result", "Length", "Date", "Seed"), COLUMNS),
                WIDTH,
                rows));
    }

    static List<Table.Cell> describeReplay(Path file) {
        try {
            ReplaySummary run = ReplaySummary.of(file);
            Table.Cell result = switch (run.outcome()) {
                case WON -> new Table.Cell("Won", Style.ACCENT);
                case CLEARED -> new Table.Cell("Cleared", Style.ACCENT);
                case LOST -> new Table.Cell("Lost", Style.DANGER);
                case STOPPED -> new Table.Cell("Stopped", Style.TEXT);
            };
            // A mode that flies another's levels counts points, and not those levels.
            String detail = run.setup().mode().guest() != null
                    ? " with " + Style.number(run.points()) + " points"
                    : run.outcome() == Outcome.LOST || run.outcome() == Outcome.STOPPED
                            ? " on level " + run.level()
                            : (run.outcome() == Outcome.WON ? " after " : " ")
                                    + ScoreTable.count(run.levels(), "level");
            String text = result.text() + detail + (run.cheated() ? ", with cheats" : "");
            return cells(run.setup(), new Table.Cell(text, result.colour()), run.ticks(), file);
        } catch (BadInputException unreadable) {
            return Stream.of("", "It cannot be played", "", date(file))
                    .map(text -> new Table.Cell(text, Style.FAINT))
                    .toList();
        }
    }

    private static List<Table.Cell> describe(Save save, Path file) {
        Checkpoint place = save.checkpoint().resumed();
        Mode mode = save.checkpoint().mode();
        String progress =
                place != null ? ClientMode.of(mode).progress(place) : mode.guest() == null ? "Level 1" : "Just begun";
        return cells(save.checkpoint(), new Table.Cell(progress, Style.TEXT), save.ticks(), file);
    }

    private static List<Table.Cell> cells(Setup setup, Table.Cell state, int ticks, Path file) {
        return List.of(
                new Table.Cell(Style.words(setup.mode().id()), Style.TEXT),
                state,
                new Table.Cell(Style.clock(ticks), Style.FAINT),
                new Table.Cell(date(file), Style.FAINT),
                new Table.Cell(setup.seed().toString(), Style.FAINT));
    }

    private static String date(Path file) {
        return DATE.format(Instant.ofEpochMilli(file.toFile().lastModified()).atZone(ZoneId.systemDefault()));
    }

    /** It is read afresh, as another open game may have carried it on since it was listed. */
    private static void resume(Client client, Path file) {
        client.saves()
                .open(file)
                .ifPresentOrElse(
                        save -> client.resume(save, file),
                        () -> client.remark(file.getFileName() + " can no longer be continued"));
    }
}
