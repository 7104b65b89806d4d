package dev.pcg.game;

import dev.pcg.Catalog;
import dev.pcg.Recipe;
import dev.pcg.Seed;
import dev.pcg.cli.command.UnavailableException;
import dev.pcg.cli.window.Game;
import dev.pcg.data.BadInputException;
import dev.pcg.data.Names;
import dev.pcg.game.engine.audio.Audio;
import dev.pcg.game.engine.client.Client;
import dev.pcg.game.engine.client.Daily;
import dev.pcg.game.engine.client.Settings;
import dev.pcg.game.engine.data.GameData;
import dev.pcg.game.engine.replay.Replay;
import dev.pcg.game.engine.sim.Mode;
import dev.pcg.game.engine.sim.Setup;
import dev.pcg.game.engine.sim.Simulation;
import dev.pcg.game.engine.sim.Skill;
import dev.pcg.game.engine.store.ReplayFile;
import dev.pcg.game.engine.store.UserFolder;
import dev.pcg.gl.GraphicsException;
import dev.pcg.gl.Window;
import dev.pcg.io.JsonWriter;
import dev.pcg.io.RecipeFile;
import dev.pcg.item.Request;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Does what {@code pcg play} asks. */
public final class Ascent implements Game {
    @Override
    public void play(Request request, OutputStream out, Consumer<String> remarks) throws IOException {
        Replay replay = request.replay() == null ? null : Replay.open(request.replay());
        Mode mode = modeOf(request);
        Recipe<?> level = request.level() == null ? null : readLevel(request.level(), remarks);
        Seed seed = request.daily() ? Daily.seed() : Objects.requireNonNullElseGet(request.seed(), Seed::random);
        Function<Settings, Setup> setup = settings -> {
            Setup usual =
                    settings.setup(mode, seed, Objects.requireNonNullElse(request.levels(), level == null ? 0 : 1));
            return level == null ? usual : usual.startingIn(level);
        };
        Skill bot = request.bot()
                ? Names.find(
                        "skill",
                        Objects.requireNonNullElse(request.skill(), "normal"),
                        List.of(Skill.values()),
                        Names::of)
                : null;
        // A slip in a flag is refused before any file is touched.
        Settings asked = new Settings();
        asked.override(request.settings());
        if (request.record() != null) {
            ReplayFile.checkReplaceable(request.record());
        }
        try {
            if (request.headless() || request.display().screenshot() != null) {
                Unattended unattended = new Unattended(request, asked, remarks);
                Simulation result =
                        replay == null ? unattended.play(setup.apply(asked), bot) : unattended.watch(replay);
                if (request.headless()) {
                    JsonWriter.write(out, JsonWriter.Layout.ONE_LINE, json -> Unattended.writeResult(result, json));
                }
            } else {
                openWindow(request, setup, bot, replay, remarks);
            }
        } catch (GraphicsException fault) {
            throw new UnavailableException(String.valueOf(fault.getMessage()), fault);
        }
    }

    private static Mode modeOf(Request request) {
        List<Mode> flying = Mode.all().stream().filter(Mode::takesAnyLevel).toList();
        Mode usual = request.daily() ? Daily.mode() : request.level() != null ? flying.get(0) : Mode.named("classic");
        Mode mode = request.mode() == null ? usual : Mode.named(request.mode());
        if (request.level() != null && !mode.takesAnyLevel()) {
            throw new BadInputException("--level cannot go with the mode " + mode + "; use "
                    + flying.stream().map(Mode::id).collect(Collectors.joining(" or ")));
        }
        return mode;
    }

    private static Recipe<?> readLevel(Path file, Consumer<String> remarks) {
        RecipeFile<?> read = RecipeFile.read(file, Catalog.load());
        try {
            GameData.requireLevel(read.recipe());
        } catch (BadInputException fault) {
            throw new BadInputException("--level: " + file + ": " + fault.getMessage(), fault);
        }
        read.notices().forEach(remarks);
        return read.recipe();
    }

    private static void openWindow(
            Request request,
            Function<Settings, Setup> setup,
            @Nullable Skill bot,
            @Nullable Replay replay,
            Consumer<String> remarks) {
        UserFolder folder = UserFolder.usual();
        Settings settings = new Settings();

        try (Window window = Window.open(
                        "Ascent", request.display().width(), request.display().height(), true);
                Client client = new Client(window, settings, Audio.open(settings.volumes), folder, remarks)) {
            settings.keepIn(folder, client::remark);
            settings.override(request.settings());
            client.stopAt(Objects.requireNonNullElse(request.ticks(), Integer.MAX_VALUE));
            if (replay != null) {
                client.watch(replay);
            } else if (request.bot()
                    || request.daily()
                    || Stream.of(
                                    request.mode(),
                                    request.level(),
                                    request.seed(),
                                    request.levels(),
                                    request.ticks(),
                                    request.record())
                            .anyMatch(Objects::nonNull)) {
                client.play(setup.apply(settings), bot, request.record());
            } else {
                client.showTitle();
            }
            client.run(request.interrupted());
        }
    }
}
