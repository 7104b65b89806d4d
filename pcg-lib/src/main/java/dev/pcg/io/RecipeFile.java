package dev.pcg.io;

import dev.pcg.Catalog;
import dev.pcg.Content;
import dev.pcg.Generator;
import dev.pcg.Recipe;
import dev.pcg.Seed;
import dev.pcg.data.BadInputException;
import dev.pcg.data.DataNode;
import dev.pcg.data.Names;
import dev.pcg.param.FileType;
import dev.pcg.param.Param;
import dev.pcg.param.ParamException;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;

/**
 * A recipe read from a file: a recipe itself, or any JSON document that pcg wrote. One with a {@code revision},
 * as all that pcg writes have, counts as saved: a parameter that its generator gained since has its earlier value.
 *
 * @param recipe with a random seed if the file has none
 * @param inputs the file, and the files that it names
 * @param notices what the user should be told, such as that the generator was repaired since
 */
public record RecipeFile<T extends Content>(
        Recipe<T> recipe, boolean hasSeed, List<Path> inputs, List<String> notices) {
    public RecipeFile {
        inputs = List.copyOf(inputs);
        notices = List.copyOf(notices);
    }

    /** Reads a recipe for whichever generator it names. */
    public static RecipeFile<?> read(Path file, Catalog catalog) {
        return read(file, recipeIn(file), catalog);
    }

    /** Reads what {@link Recipe#write} wrote into a document of your own, such as a saved game. */
    public static RecipeFile<?> read(Path file, DataNode node, Catalog catalog) {
        Generator<?> generator = node.required("generator").convert(id -> catalog.get(id.text()));
        return read(file, node, generator, name -> Optional.empty());
    }

    /** Reads a recipe for one generator, which the file then need not name. */
    public static <T extends Content> RecipeFile<T> read(Path file, Generator<T> generator) {
        return read(file, generator, name -> Optional.empty());
    }

    /** The same, where the user may have said by its parameter's name where a file that the recipe refers to is now. */
    public static <T extends Content> RecipeFile<T> read(
            Path file, Generator<T> generator, Function<String, Optional<String>> moved) {
        return read(file, recipeIn(file), generator, moved);
    }

    /** Sets a parameter from text as it is typed after a flag, which for some parameters names a file. */
    public static <T extends Content, V> Recipe<T> withText(Recipe<T> recipe, Param<T, V> param, String text) {
        if (param.type() instanceof FileType<V> type && type.namesFile(text)) {
            try {
                return recipe.with(param, type.foundAt(load(type, Path.of(text)), text));
            } catch (BadInputException | InvalidPathException fault) {
                throw new ParamException(param, String.valueOf(fault.getMessage()));
            }
        }
        return recipe.with(param, param.parse(text));
    }

    private static DataNode recipeIn(Path file) {
        DataNode root = DataFiles.readJson(file, "content");
        root.requireFormat(Documents.FORMAT);
        if (root.fields().containsKey("recipe")) {
            root.allowOnly("$schema", "format", "recipe", "hash", "metrics", "content");
            return root.required("recipe");
        }
        return root;
    }

    private static <T extends Content> RecipeFile<T> read(
            Path file, DataNode node, Generator<T> generator, Function<String, Optional<String>> moved) {
        node.optional("generator")
                .filter(id -> !id.text().equals(generator.id()))
                .ifPresent(id -> {
                    throw id.error(
                            "this recipe is for " + Names.quote(id.text()) + ", not " + Names.quote(generator.id()));
                });
        for (Param<T, ?> param : generator.params()) {
            node.optional(param.name()).ifPresent(stray -> {
                throw stray.error("parameters go inside \"params\": { }");
            });
        }
        node.allowOnly("$schema", "format", "generator", "revision", "seed", "preset", "params");
        FileParams files = new FileParams(file, moved);
        node.optional("revision")
                .flatMap(revision -> noticeOf(revision, generator))
                .ifPresent(files.notices::add);
        Optional<Seed> seed = node.optional("seed").map(stored -> stored.convert(RecipeFile::readSeed));
        Recipe<T> plain = Recipe.of(generator, seed.orElseGet(Seed::random));
        Recipe<T> recipe = node.optional("preset")
                .map(name -> name.convert(stored -> plain.preset(stored.text())))
                .orElse(plain);
        if (node.optional("revision").isPresent()) {
            for (Param<T, ?> param : generator.params()) {
                recipe = withEarlierValue(recipe, param);
            }
        }
        for (Map.Entry<String, DataNode> field :
                node.optional("params").map(DataNode::fields).orElse(Map.of()).entrySet()) {
            Param<T, ?> param = field.getValue()
                    .convert(value -> Names.find("parameter", field.getKey(), generator.params(), Param::name));
            recipe = withStored(recipe, param, field.getValue(), files);
        }
        return new RecipeFile<>(recipe, seed.isPresent(), files.inputs, files.notices);
    }

    /** It is set like the values that were saved, so that neither a preset nor the generator's rules replace it. */
    private static <T extends Content, V> Recipe<T> withEarlierValue(Recipe<T> recipe, Param<T, V> param) {
        return param.earlierValue().map(value -> recipe.with(param, value)).orElse(recipe);
    }

    private static Seed readSeed(DataNode seed) {
        return seed.isText() ? Seed.of(seed.text()) : Seed.of(seed.integer());
    }

    private static Optional<String> noticeOf(DataNode stored, Generator<?> generator) {
        long revision = stored.integer();
        if (revision < 1 || revision > generator.revision()) {
            throw stored.error("this release has revisions up to " + generator.revision() + " of " + generator.id()
                    + ", not " + revision + "; use a later pcg");
        }
        return revision == generator.revision()
                ? Optional.empty()
                : Optional.of("the recipe is from revision " + revision + " of " + generator.id()
                        + ", which was repaired in revision " + generator.revision() + "; the result may differ");
    }

    private static <T extends Content, V> Recipe<T> withStored(
            Recipe<T> recipe, Param<T, V> param, DataNode node, FileParams files) {
        return recipe.with(
                param,
                param.type() instanceof FileType<V> type
                        ? files.read(param.name(), type, node)
                        : param.type().load(node));
    }

    /** Reads the file of a parameter, such as a tile set. */
    public static <V> V load(FileType<V> type, Path file) {
        return type.load(type.syntax() == FileType.Syntax.JSON ? DataFiles.readJson(file) : DataFiles.readLines(file));
    }
}
