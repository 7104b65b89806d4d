package dev.pcg.cli.command;

import dev.pcg.Content;
import dev.pcg.ContentHash;
import dev.pcg.Generator;
import dev.pcg.Recipe;
import dev.pcg.Seed;
import dev.pcg.data.BadInputException;
import dev.pcg.data.DataNode;
import dev.pcg.data.Names;
import dev.pcg.io.RecipeFile;
import dev.pcg.param.FileType;
import dev.pcg.param.Param;
import dev.pcg.param.ParamException;
import java.io.File;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;

/** The flags that make up a recipe. Defaults give way to the preset, that to the recipe file, and that to flags. */
public final class RecipeOptions {
    private RecipeOptions() {}

    public static void addSourcesTo(CommandSpec spec, Generator<?> generator) {
        OptionSpec.Builder preset = Arguments.option("--preset", "P", "Take the defaults from a preset")
                .completionCandidates(generator.presetNames());
        List<String> help = new ArrayList<>(List.of(preset.description()));
        generator
                .presets()
                .forEach(each -> help.add(Usage.row(2, each.name(), each.help()).stripTrailing()));
        spec.addOption(preset.description(help.toArray(new String[0])).build());
        spec.addOption(Arguments.option(
                        "--recipe",
                        "FILE",
                        "A recipe, or any JSON file that pcg wrote, or - for standard input; flags override it")
                .type(File.class)
                .build());
    }

    public static void addParamsTo(CommandSpec spec, List<? extends Param<?, ?>> params) {
        addParamsTo(spec, params, flag -> true);
    }

    /** Whether some words have a flag. */
    public static Predicate<String> among(List<String> words) {
        Set<String> flags = new HashSet<>();
        for (String word : words) {
            flags.add(word.contains("=") ? word.substring(0, word.indexOf('=')) : word);
        }
        return flags::contains;
    }

    public static void addParamsTo(CommandSpec spec, List<? extends Param<?, ?>> params, Predicate<String> isWanted) {
        for (Param<?, ?> param : params) {
            if (spec.findOption("--" + param.name()) != null) {
                throw new BadInputException("the generator's parameter " + Names.quote(param.name())
                        + " has the name of a flag of " + spec.name() + "; its author must rename it");
            }
            if (!isWanted.test("--" + param.name())) {
                continue;
            }
            String values =
                    "  " + param.type().describe() + "; default " + (param.defaultText() + " " + param.unit()).strip();
            boolean isFile = param.type() instanceof FileType;
            OptionSpec.Builder option = Arguments.option("--" + param.name(), isFile ? "FILE" : "V", "")
                    .description(param.help(), values)
                    .type(isFile ? File.class : String.class);
            List<String> choices = param.type().choices();
            spec.addOption((choices.isEmpty() ? option : option.completionCandidates(choices)).build());
        }
    }

    public static <T extends Content> RecipeFile<T> read(Arguments arguments, Generator<T> generator) {
        return read(arguments, generator, name -> arguments.text("--" + name));
    }

    /** The same, where the command has its own say in what the flags are. */
    public static <T extends Content> RecipeFile<T> read(
            Arguments arguments, Generator<T> generator, Function<String, Optional<String>> flags) {
        return override(
                arguments.text("--recipe").map(name -> RecipeFile.of(parse(name, arguments), generator, flags)),
                generator,
                flags,
                recipe -> recipe);
    }

    /** A recipe or an export, from a file or from standard input. */
    public static DataNode parse(String name, Arguments arguments) {
        return name.equals(Arguments.STANDARD_STREAM)
                ? RecipeFile.parse(arguments.input(), "standard input")
                : RecipeFile.parse(Path.of(name));
    }

    /**
     * The recipe, checked, with every file that it came from.
     *
     * @param flags gives what was typed for {@code seed}, {@code preset} or a parameter
     * @param last changes the recipe once more, before it is checked
     */
    public static <T extends Content> RecipeFile<T> read(
            Generator<T> generator,
            Optional<Path> file,
            Function<String, Optional<String>> flags,
            UnaryOperator<Recipe<T>> last) {
        return override(file.map(path -> RecipeFile.read(path, generator, flags)), generator, flags, last);
    }

    private static <T extends Content> RecipeFile<T> override(
            Optional<RecipeFile<T>> file,
            Generator<T> generator,
            Function<String, Optional<String>> flags,
            UnaryOperator<Recipe<T>> last) {
        RecipeFile<T> base = file.orElseGet(
                () -> new RecipeFile<>(Recipe.of(generator, Seed.random()), false, List.of(), List.of()));
        Recipe<T> recipe = Arguments.convert("--preset", flags.apply("preset"), base.recipe()::preset)
                .orElse(base.recipe());
        recipe = Arguments.convert("--seed", flags.apply("seed"), Seed::of)
                .map(recipe::withSeed)
                .orElse(recipe);
        List<Path> inputs = new ArrayList<>(base.inputs());
        for (Param<T, ?> param : generator.params()) {
            Optional<String> text = flags.apply(param.name());
            if (text.isPresent()) {
                recipe = RecipeFile.withText(recipe, param, text.get(), inputs::add);
            }
        }
        recipe = last.apply(recipe);
        try {
            recipe.check();
        } catch (ParamException fault) {
            boolean fromFile =
                    !base.inputs().isEmpty() && flags.apply(fault.param()).isEmpty();
            throw fromFile ? new BadInputException(base.inputs().get(0) + ": " + fault.getMessage(), fault) : fault;
        }
        Optional<String> preset = flags.apply("preset");
        if (preset.isPresent()
                && file.isPresent()
                && base.recipe().setsEveryParam()
                && !follows(recipe, preset.get(), flags)) {
            throw new BadInputException("--preset: " + base.inputs().get(0)
                    + " sets every parameter, which leaves a preset nothing to change; leave out one of the two,"
                    + " or change single parameters");
        }
        RecipeFile<T> read =
                new RecipeFile<>(recipe, base.hasSeed() || flags.apply("seed").isPresent(), inputs, base.notices());
        return flags.apply("arrangement").isPresent() ? suitedToArrangement(read) : read;
    }

    /** A seed that was drawn would leave nothing of an arrangement, so its own is taken. */
    private static <T extends Content> RecipeFile<T> suitedToArrangement(RecipeFile<T> read) {
        return ArrangementBasis.of(read.recipe())
                .map(basis -> {
                    Recipe<T> recipe =
                            read.hasSeed() ? read.recipe() : read.recipe().withSeed(basis.seed());
                    List<String> notices = new ArrayList<>(read.notices());
                    basis.noticeFor(recipe.seed()).ifPresent(notices::add);
                    return new RecipeFile<>(recipe, true, read.inputs(), notices);
                })
                .orElse(read);
    }

    /** Whether a recipe is what the preset and the flags would give without a file. */
    private static <T extends Content> boolean follows(
            Recipe<T> recipe, String preset, Function<String, Optional<String>> flags) {
        Recipe<T> plain = Recipe.of(recipe.generator(), recipe.seed()).preset(preset);
        for (Param<T, ?> param : recipe.generator().params()) {
            plain = flags.apply(param.name()).isPresent() ? withValueOf(recipe, param, plain) : plain;
        }
        try {
            return ContentHash.of(plain::write).equals(ContentHash.of(recipe::write));
        } catch (ParamException infeasible) {
            return false;
        }
    }

    private static <T extends Content, V> Recipe<T> withValueOf(Recipe<T> source, Param<T, V> param, Recipe<T> recipe) {
        return recipe.with(param, source.get(param));
    }
}
