package dev.pcg.cli.window;

import dev.pcg.Seed;
import dev.pcg.cli.command.Arguments;
import dev.pcg.cli.command.Command;
import dev.pcg.cli.command.UnavailableException;
import dev.pcg.cli.console.Terminal;
import dev.pcg.data.BadInputException;
import dev.pcg.data.Names;
import dev.pcg.io.StagedFiles;
import dev.pcg.param.IntType;
import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.ServiceLoader;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Model.CommandSpec;

/** Starts Ascent. */
public final class PlayCommand implements Command {
    private static final IntType COUNT = new IntType(0, Integer.MAX_VALUE);
    private static final IntType LEVELS = new IntType(1, 1_000_000);
    private static final String USUAL_SIZE = "1280x720";

    @Override
    public String name() {
        return "play";
    }

    @Override
    public String summary() {
        return "Play Ascent, a shooter in generated mines, or watch its bot or a replay";
    }

    @Override
    public void describe(CommandSpec spec) {
        spec.addOption(Arguments.option("--mode", "M", "The way to play: classic, raid, drift or campaign")
                .build());
        spec.addOption(Arguments.option("--seed", "S", "Any text or number; default: a new one")
                .build());
        spec.addOption(Arguments.flag("--daily", "Use the seed that everyone has today"));
        spec.addOption(Arguments.flag("--bot", "Let the bot fly"));
        spec.addOption(Arguments.option("--skill", "S", "The bot's: low, normal or high")
                .build());
        spec.addOption(
                Arguments.flag("--headless", "Run as fast as can be with no window, and print the result as JSON"));
        spec.addOption(Arguments.option("--level", "FILE", "Fly the level of a recipe or a JSON export")
                .type(File.class)
                .build());
        spec.addOption(Arguments.option("--levels", "N", "End when so many levels are cleared")
                .build());
        spec.addOption(Arguments.option("--ticks", "N", "Stop after so many ticks, of which a second has 60")
                .build());
        spec.addOption(
                Arguments.option("--record", "FILE", "Where to write the replay; only another replay is replaced")
                        .type(File.class)
                        .build());
        spec.addOption(Arguments.option("--replay", "FILE", "Watch a replay, or with --headless check it")
                .type(File.class)
                .build());
        spec.addOption(Arguments.repeated("--set", "NAME=VALUE", "Set an option for this once, such as difficulty=hard")
                .build());
        Display.addOptionsTo(spec, USUAL_SIZE);
        spec.usageMessage()
                .footer(
                        "  pcg play",
                        "  pcg play --seed 42 --bot --headless --levels 1 --record run.replay",
                        "  pcg play --replay run.replay --ticks 1200 --screenshot fight.png");
    }

    @Override
    public void run(Arguments arguments, Terminal terminal) throws IOException {
        boolean headless = arguments.has("--headless");
        arguments.refuseUnless(
                !arguments.has("--replay"),
                "cannot go with --replay, which holds the whole run",
                "--mode",
                "--seed",
                "--daily",
                "--bot",
                "--level",
                "--levels",
                "--record");
        arguments.refuseUnless(!arguments.has("--seed"), "cannot go with --seed", "--daily");
        arguments.refuseUnless(!arguments.has("--level"), "cannot go with --level", "--daily");
        arguments.refuseUnless(arguments.has("--bot"), "needs --bot", "--skill");
        arguments.refuseUnless(!headless || arguments.has("--screenshot"), "does nothing with --headless", "--window");
        arguments.refuseUnless(
                arguments.has("--bot") || arguments.has("--replay") || arguments.has("--ticks"),
                "would never end with nobody flying; add --bot, --replay or --ticks",
                "--headless");
        Map<String, String> settings = new LinkedHashMap<>();
        for (String setting : arguments.all("--set")) {
            String[] parts = setting.split("=", 2);
            if (parts.length < 2) {
                throw new BadInputException("--set: expected NAME=VALUE, not " + Names.quote(setting));
            }
            settings.put(parts[0], parts[1]);
        }
        Game.Request request = new Game.Request(
                arguments.text("--mode").orElse(null),
                arguments.get("--seed", Seed::of).orElse(null),
                arguments.has("--daily"),
                arguments.has("--bot"),
                arguments.text("--skill").orElse(null),
                headless,
                arguments.get("--level", Path::of).orElse(null),
                arguments
                        .get("--levels", text -> LEVELS.check(LEVELS.parse(text)))
                        .orElse(null),
                arguments.get("--ticks", text -> COUNT.check(COUNT.parse(text))).orElse(null),
                arguments.get("--record", PlayCommand::writable).orElse(null),
                arguments.get("--replay", Path::of).orElse(null),
                Display.of(arguments, USUAL_SIZE),
                settings,
                terminal.interrupted()::get);
        refuseAsPicture("--record", request.record(), request.display());
        refuseAsPicture("--replay", request.replay(), request.display());
        ServiceLoader.load(Game.class)
                .findFirst()
                .orElseThrow(
                        () -> new UnavailableException("the game is not on the class path; start it as pcg play", null))
                .play(request, terminal.out(), terminal::say);
    }

    private static void refuseAsPicture(String flag, @Nullable Path replay, Display display) throws IOException {
        Path picture = display.screenshot();
        if (replay != null && picture != null && placeOf(replay).equalsIgnoreCase(placeOf(picture))) {
            throw new BadInputException(flag + " and --screenshot both name " + picture + "; choose another name");
        }
    }

    /** With links followed. Windows and macOS ignore its case. */
    private static String placeOf(Path file) throws IOException {
        return file.toFile().getCanonicalPath();
    }

    private static Path writable(String name) {
        StagedFiles.checkWritable(Path.of(name));
        return Path.of(name);
    }
}
