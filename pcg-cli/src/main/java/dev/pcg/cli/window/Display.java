package dev.pcg.cli.window;

import dev.pcg.cli.command.Arguments;
import dev.pcg.cli.output.Outputs;
import dev.pcg.data.BadInputException;
import dev.pcg.io.StagedFiles;
import dev.pcg.param.IntType;
import dev.pcg.param.ListType;
import java.io.File;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Model.CommandSpec;

/**
 * The flags of commands that draw.
 *
 * @param screenshot where to write a picture, in place of opening a window
 */
public record Display(int width, int height, @Nullable Path screenshot) {
    private static final ListType<Integer> SIZE = new ListType<>(new IntType(400, 8192), 2, 2);

    static void addOptionsTo(CommandSpec spec, String usualSize) {
        spec.addOption(Arguments.option("--window", "WxH", "The size of the window or screenshot; default " + usualSize)
                .build());
        spec.addOption(Arguments.option("--screenshot", "FILE.png", "Write a picture and exit; it needs no display")
                .type(File.class)
                .build());
    }

    static Display of(Arguments arguments, String usualSize) {
        Optional<Path> screenshot = arguments.get("--screenshot", name -> {
            if (!Outputs.hasExtension(Path.of(name), "png")) {
                throw new BadInputException("a screenshot is a .png file");
            }
            StagedFiles.checkWritable(Path.of(name));
            return Path.of(name);
        });
        List<Integer> size = arguments.get("--window", Display::size).orElse(size(usualSize));
        return new Display(size.get(0), size.get(1), screenshot.orElse(null));
    }

    private static List<Integer> size(String text) {
        return SIZE.check(SIZE.parse(text.replace('x', ',')));
    }
}
