package dev.pcg.game.engine.client;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.pcg.game.Runs;
import dev.pcg.game.engine.bot.Bot;
import dev.pcg.game.engine.replay.Recorder;
import dev.pcg.game.engine.replay.Run;
import dev.pcg.game.engine.sim.Channel;
import dev.pcg.game.engine.sim.Simulation;
import dev.pcg.game.engine.ui.Style;
import dev.pcg.game.engine.ui.Table;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RunListsTest {
    @TempDir
    Path folder;

    @Test
    void aReplayIsListedByItsModeAndResult() throws IOException {
        Simulation lost = Runs.loaded(1, 0);
        Path file = folder.resolve("lost.replay");
        try (Recorder recorder = new Recorder(Files.newOutputStream(file), lost.setup())) {
            Bot bot = new Bot(lost);
            Runs.finish(
                    new Run(
                            lost,
                            command -> {
                                bot.steer(command);
                                command.set(Channel.FIRE, 0);
                            },
                            recorder),
                    20_000);
        }
        assertEquals(List.of("Classic", "Lost on level 1", Style.clock(lost.tick())), row(file));
        assertEquals(List.of("Raid", "Stopped on level 1", "0:50"), row(Path.of("src/test/resources/raid-1.replay")));
        assertEquals(
                "Campaign", row(Path.of("src/test/resources/campaign-1.replay")).get(0));
        assertEquals(
                "It cannot be played",
                row(Files.createFile(folder.resolve("empty.replay"))).get(1));
    }

    private static List<String> row(Path file) {
        return RunLists.describeReplay(file).stream()
                .limit(3)
                .map(Table.Cell::text)
                .toList();
    }
}
