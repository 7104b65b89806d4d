package dev.pcg.game;

import dev.pcg.Listener;
import dev.pcg.cli.command.UnavailableException;
import dev.pcg.cli.window.Game;
import dev.pcg.data.DataWriter;
import dev.pcg.game.engine.audio.Audio;
import dev.pcg.game.engine.bot.Bot;
import dev.pcg.game.engine.client.Client;
import dev.pcg.game.engine.client.Screenshot;
import dev.pcg.game.engine.client.Settings;
import dev.pcg.game.engine.replay.Feed;
import dev.pcg.game.engine.replay.Playback;
import dev.pcg.game.engine.replay.Replay;
import dev.pcg.game.engine.replay.Run;
import dev.pcg.game.engine.sim.EventKind;
import dev.pcg.game.engine.sim.Mode;
import dev.pcg.game.engine.sim.Pilot;
import dev.pcg.game.engine.sim.Setup;
import dev.pcg.game.engine.sim.Simulation;
import dev.pcg.game.engine.sim.Skill;
import dev.pcg.game.engine.store.ReplayFile;
import dev.pcg.game.engine.store.UserFolder;
import dev.pcg.gl.Window;
import dev.pcg.io.StagedFiles;
import dev.pcg.preview.Picture;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HexFormat;
import java.util.Locale;
import java.util.Objects;
import java.util.concurrent.CancellationException;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import org.joml.Vector2i;
import org.jspecify.annotations.Nullable;

/** A run or a replay with no window: as fast as it will go, for its result or a picture. */
final class Unattended {
    private final Game.Request request;
    private final Consumer<String> remarks;
    private final Settings settings;
    private final int lastTick;

    Unattended(Game.Request request, Settings settings, Consumer<String> remarks) {
        this.settings = settings;
        this.request = request;
        this.remarks = remarks;
        boolean runsToEnd = request.headless() && request.display().screenshot() == null;
        lastTick = Objects.requireNonNullElse(request.ticks(), runsToEnd ? Integer.MAX_VALUE : 0);
    }

    Simulation play(Setup setup, @Nullable Skill bot) throws IOException {
        Simulation simulation = new Simulation(setup);
        Path file = request.record();
        try (ReplayFile replay = file == null ? null : ReplayFile.start(file, setup, remarks)) {
            drive(
                    new Run(
                            simulation,
                            bot == null ? Pilot.IDLE : new Bot(simulation, bot),
                            replay == null ? Run.Observer.NONE : replay),
                    setup);
            if (replay != null) {
                replay.commit();
                if (!replay.isPlayable()) {
                    remarks.accept("no tick was played, so " + file + " is not written");
                }
            }
        }
        return simulation;
    }

    /** A picture can be had of any replay; a result, only of an undamaged one that plays out as it was recorded. */
    Simulation watch(Replay replay) throws IOException {
        if (request.headless()) {
            replay.requireUndamaged();
        }
        replay.notice().ifPresent(remarks);
        Playback playback = new Playback(replay);
        drive(playback, replay.setup());
        playback.rerun().difference().ifPresent(difference -> {
            if (request.headless()) {
                throw new UnavailableException(difference + "; it can still be watched", null);
            }
            remarks.accept(difference);
        });
        return playback.rerun().run().simulation();
    }

    static void writeResult(Simulation simulation, DataWriter out) {
        out.beginObject()
                .name("outcome")
                .constant(simulation.outcome())
                .name("ticks")
                .value(simulation.tick());
        out.name("levelsCleared").value(simulation.levelsCleared());
        out.name("stateHash").value(HexFormat.of().toHexDigits(simulation.stateHash()));
        out.name("seed")
                .value(simulation.setup().seed().toString())
                .name("events")
                .beginObject();
        for (EventKind kind : Mode.all().stream()
                .flatMap(mode -> mode.protocol().events().stream())
                .distinct()
                .toList()) {
            String camelCase = Pattern.compile("-(.)")
                    .matcher(kind.id())
                    .replaceAll(dash -> dash.group(1).toUpperCase(Locale.ROOT));
            out.name(camelCase).value(simulation.count(kind));
        }
        out.endObject().endObject();
    }

    private void drive(Feed feed, Setup setup) throws IOException {
        Path picture = request.display().screenshot();
        if (picture != null) {
            photograph(feed, setup, picture);
            return;
        }
        for (int tick = 0; tick < lastTick && !feed.isOver(); tick++) {
            if (request.interrupted().getAsBoolean()) {
                throw new CancellationException();
            }
            feed.load(Listener.NONE);
            feed.step();
        }
    }

    private void photograph(Feed feed, Setup setup, Path picture) throws IOException {

        Vector2i pixels =
                new Vector2i(request.display().width(), request.display().height());
        try (Window window = Window.open("Ascent", pixels.x, pixels.y, false);
                Client client = new Client(window, settings, Audio.SILENT, UserFolder.usual(), remarks);
                StagedFiles files = new StagedFiles(Listener.NONE)) {
            BufferedImage image = Screenshot.of(client, feed, setup, lastTick, pixels, request.interrupted());
            window.takeErrors().forEach(remarks);

            files.create(picture).write(Picture.png(image));
            files.commit();
        }
    }
}
