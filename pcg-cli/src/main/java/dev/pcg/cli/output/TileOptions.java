package dev.pcg.cli.output;

import dev.pcg.Generator;
import dev.pcg.cli.command.Arguments;
import dev.pcg.cli.console.Terminal;
import dev.pcg.data.Names;
import dev.pcg.io.Formats;
import dev.pcg.io.tiled.TmxFormat;
import dev.pcg.level.grid.TileLevel;
import dev.pcg.level.tiles.Autotiler;
import dev.pcg.level.tiles.StandardTiles;
import dev.pcg.level.tiles.WangChoice;
import java.io.File;
import java.nio.file.Path;
import java.util.List;
import picocli.CommandLine.Model.CommandSpec;

/** The flags that choose the tiles of a TMX. They belong to the export, so they change no recipe and no hash. */
public final class TileOptions {
    private static final String TSX = "--tsx";
    private static final String SET = "--wang-set";
    private static final String FLOOR = "--wang-floor";
    private static final String WALL = "--wang-wall";

    private TileOptions() {}

    public static void addTo(CommandSpec spec, Generator<?> generator) {
        if (TileLevel.class.isAssignableFrom(generator.type())) {
            addTo(spec);
        }
    }

    public static void addTo(CommandSpec spec) {
        spec.addOption(Arguments.option(TSX, "FILE", "Draw a .tmx with this Tiled tileset, by its Wang sets")
                .type(File.class)
                .build());
        spec.addOption(
                Arguments.option(SET, "NAME", "Which Wang set to use; none takes one tile for each kind of square")
                        .build());
        spec.addOption(
                Arguments.repeated(FLOOR, "COLOUR", "The Wang colour of floors; further ones lie on it in patches")
                        .build());
        spec.addOption(Arguments.repeated(WALL, "COLOUR", "The same for walls").build());
    }

    /** Refuses the flags if no file would show them. */
    public static void requireMapAmong(List<String> outputs, Arguments arguments) {
        boolean hasMap = outputs.stream().anyMatch(name -> Outputs.hasExtension(Path.of(name), "tmx"));
        arguments.refuseUnless(hasMap, "is for Tiled maps; add -o NAME.tmx", TSX, SET, FLOOR, WALL);
    }

    /** The formats, with the TMX that the flags ask for. */
    public static Formats apply(Arguments arguments, Formats formats, Terminal terminal) {
        if (!arguments.has(TSX) && !arguments.has(SET) && !arguments.has(FLOOR) && !arguments.has(WALL)) {
            return formats;
        }
        WangChoice choice = new WangChoice(
                arguments.text(SET).map(Names::plain).orElse(""),
                arguments.all(FLOOR).stream().map(Names::plain).toList(),
                arguments.all(WALL).stream().map(Names::plain).toList());
        if (!arguments.has(TSX)) {
            boolean isPlain = choice.equals(WangChoice.AUTOMATIC.withSet(WangChoice.NO_SET));
            arguments.refuseUnless(isPlain, "needs a tileset; add --tsx FILE", SET, FLOOR, WALL);
            return isPlain ? formats.with(TmxFormat.of(StandardTiles.FIRST_ROWS)) : formats;
        }
        TmxFormat format =
                arguments.get(TSX, name -> TmxFormat.of(Path.of(name), choice)).orElseThrow();
        Autotiler tiler = format.autotiler();
        if (tiler.isGuess()) {
            WangChoice used = tiler.choice();
            terminal.say("in the Wang set " + Names.quote(used.set()) + ", "
                    + Names.quote(used.floor().get(0))
                    + " is taken for floor and " + Names.quote(used.wall().get(0)) + " for wall; " + SET + " and "
                    + FLOOR
                    + " say otherwise");
        }
        tiler.notices().forEach(terminal::say);
        return formats.with(format);
    }
}
