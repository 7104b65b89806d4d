package dev.pcg.cli.window;

import dev.pcg.Catalog;
import dev.pcg.Generator;
import dev.pcg.cli.command.Arguments;
import dev.pcg.cli.command.Command;
import dev.pcg.cli.command.RecipeOptions;
import dev.pcg.cli.command.UnavailableException;
import dev.pcg.cli.console.Terminal;
import dev.pcg.cli.output.MeshOptions;
import dev.pcg.cli.output.TileOptions;
import dev.pcg.data.BadInputException;
import dev.pcg.data.Names;
import dev.pcg.io.Formats;
import dev.pcg.io.RecipeFile;
import dev.pcg.level.Level;
import dev.pcg.param.ChoiceType;
import dev.pcg.param.Param;
import dev.pcg.space.Galaxy;
import dev.pcg.space.StarSystem;
import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.ServiceLoader;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Model.CommandSpec;

/** Opens the viewer. Its flags are those of the generator named first, or of the one in a recipe file named first. */
public record ViewCommand(
        Catalog catalog, Formats formats, @Nullable Generator<?> generator) implements Command {
    private static final ChoiceType<Viewer.Style> STYLES = ChoiceType.of(Viewer.Style.class);
    private static final String USUAL_SIZE = "1440x900";

    @Override
    public String name() {
        return "view";
    }

    @Override
    public String summary() {
        return "See and tune any generator, or look at an OBJ or GLB file, in a window";
    }

    @Override
    public Command forWords(List<String> words) {
        String first = words.isEmpty() || words.get(0).startsWith("-") ? "tunnels" : words.get(0);
        return new ViewCommand(
                catalog,
                formats,
                Viewer.isModel(Path.of(first))
                        ? null
                        : isFile(first)
                                ? RecipeFile.read(Path.of(first), catalog)
                                        .recipe()
                                        .generator()
                                : catalog.get(first));
    }

    @Override
    public void describe(CommandSpec spec) {
        spec.addPositional(Arguments.word(
                        "GENERATOR | FILE",
                        "A generator, a recipe, a JSON export or an OBJ or GLB file; it must come first")
                .index("0")
                .arity("0..1")
                .build());
        spec.addOption(Arguments.option("--style", "S", STYLES.describe())
                .completionCandidates(STYLES.choices())
                .build());
        spec.addOption(Arguments.repeated(
                        "--show", "NAME", "Start with an overlay or view on, such as colliders, plan or gallery")
                .build());
        Display.addOptionsTo(spec, USUAL_SIZE);
        if (generator != null && (generator.type() == Galaxy.class || generator.type() == StarSystem.class)) {
            spec.addOption(Arguments.option("--focus", "NAME", "Start at a star, a planet or a moon")
                    .build());
        }
        if (generator != null && Level.class.isAssignableFrom(generator.type())) {
            spec.addOption(Arguments.option("--focus", "ROOM", "Start inside a room, by its role, name or number")
                    .build());
        }
        if (generator != null) {
            spec.addOption(Arguments.option("--seed", "S", "Any text or number").build());
            RecipeOptions.addSourcesTo(spec, generator);
            MeshOptions.addTo(spec, generator);
            TileOptions.addTo(spec, generator);
            RecipeOptions.addParamsTo(spec, generator.params());
        }
        spec.usageMessage()
                .footer(
                        "  pcg view ship --seed 7",
                        "  pcg view teapot.obj",
                        "  pcg view planet --style smooth --screenshot planet.png");
    }

    @Override
    public void run(Arguments arguments, Terminal terminal) throws IOException {
        Optional<String> named = arguments.word(0).filter(ViewCommand::isFile);
        arguments.refuseUnless(named.isEmpty(), "cannot go with a file to view", "--recipe");
        arguments.refuseUnless(
                !arguments.all("--recipe").contains(Arguments.STANDARD_STREAM),
                "needs a file here, and cannot read standard input",
                "--recipe");
        if (arguments.word(0).isPresent()
                && !arguments
                        .word(0)
                        .get()
                        .equals(arguments.typed().originalArgs().get(0))) {
            throw new BadInputException(
                    "put " + Names.quote(arguments.word(0).get()) + " straight after view, before any flag");
        }
        Map<String, String> settings = new LinkedHashMap<>();
        if (generator != null) {
            Stream.concat(
                            Stream.of("seed", "preset"),
                            generator.params().stream().map(Param::name))
                    .forEach(name -> arguments.text("--" + name).ifPresent(text -> settings.put(name, text)));
        }
        Viewer.Request request = new Viewer.Request(
                catalog,
                TileOptions.apply(arguments, MeshOptions.apply(arguments, formats), terminal),
                generator,
                named.or(() -> arguments.text("--recipe")).map(Path::of).orElse(null),
                settings,
                arguments.get("--style", STYLES::parse).orElse(Viewer.Style.WIREFRAME),
                arguments.text("--focus").orElse(null),
                arguments.all("--show"),
                Display.of(arguments, USUAL_SIZE),
                terminal.interrupted()::get);
        ServiceLoader.load(Viewer.class)
                .findFirst()
                .orElseThrow(() ->
                        new UnavailableException("pcg-viewer is not on the class path; start it as pcg view", null))
                .show(request);
    }

    private static boolean isFile(String word) {
        return word.contains(".") || word.contains(File.separator);
    }
}
