package dev.pcg.io;

import static dev.pcg.internal.Lists.toReadOnlyList;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.pcg.Catalog;
import dev.pcg.Content;
import dev.pcg.Generator;
import dev.pcg.Recipe;
import dev.pcg.Seed;
import dev.pcg.data.BadInputException;
import dev.pcg.data.DataNode;
import dev.pcg.data.Names;
import dev.pcg.internal.Lazy;
import dev.pcg.io.level.MapFiles;
import dev.pcg.io.level.PlanFiles;
import dev.pcg.io.loot.LootFiles;
import dev.pcg.io.model.ModelFolder;
import dev.pcg.level.plan.TemplatesType;
import dev.pcg.param.FileType;
import dev.pcg.param.Param;
import dev.pcg.param.ParamException;
import dev.pcg.param.schema.SeedType;
import dev.pcg.scene.ModelFileType;
import java.io.ByteArrayInputStream;
import java.io.InputStream;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.nio.file.Paths;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * A recipe read from a file: a recipe itself, or any JSON document that pcg wrote. One with a {@code revision},
 * as all that pcg writes have, counts as saved: a parameter that its generator gained since has its earlier value.
 */
public final class RecipeFile<T extends Content> {
    /** What messages call a recipe that is in no file. */
    private static final String TEXT = "the recipe";

    private final Recipe<T> recipe;
    private final boolean hasSeed;
    private final List<Path> inputs;
    private final Lazy<List<String>> notices;

    public RecipeFile(Recipe<T> recipe, boolean hasSeed, List<Path> inputs, List<String> notices) {
        this(recipe, hasSeed, inputs, List.copyOf(notices), Optional.empty());
    }

    private RecipeFile(
            Recipe<T> recipe,
            boolean hasSeed,
            List<Path> inputs,
            List<String> notices,
            Optional<SavedContent> content) {
        this.recipe = recipe;
        this.hasSeed = hasSeed;
        this.inputs = List.copyOf(inputs);
        this.notices = new Lazy<>(() -> Stream.concat(
                        notices.stream(), content.flatMap(saved -> saved.noticeFor(recipe)).stream())
                .collect(toReadOnlyList()));
    }

    /** With a random seed if the file has none. */
    public Recipe<T> recipe() {
        return recipe;
    }

    public boolean hasSeed() {
        return hasSeed;
    }

    /** The file, and the files that it names. */
    public List<Path> inputs() {
        return inputs;
    }

    /**
     * What the user should be told, such as that the generator was repaired since. For an export, the first call makes
     * its content again, to see whether that was edited.
     */
    public List<String> notices() {
        return notices.get();
    }

    /** Reads a recipe for whichever generator it names. */
    public static RecipeFile<?> read(Path file, Catalog catalog) {
        return of(SavedContent.readDocument(file), catalog);
    }

    /**
     * Parses a recipe or an export from a stream, for {@link #of}.
     *
     * @param name what messages call it; it stands for a file, so other files are found from its folder
     */
    public static DataNode parse(InputStream in, String name) {
        return SavedContent.readDocument(in, name);
    }

    /** The same from a file. */
    public static DataNode parse(Path file) {
        return SavedContent.readDocument(file);
    }

    /** The recipe in what {@link #parse} gave, for whichever generator it names. */
    public static RecipeFile<?> of(DataNode document, Catalog catalog) {
        return of(document, generatorOf(recipeIn(document), catalog), name -> Optional.empty());
    }

    /** The same for one generator, as {@link #read(Path, Generator, Function)} reads a file. */
    public static <T extends Content> RecipeFile<T> of(
            DataNode document, Generator<T> generator, Function<String, Optional<String>> moved) {
        Path file = Paths.get(document.place().file());
        RecipeFile<T> read = read(recipeIn(document), generator, new FileParams(file, moved));
        return new RecipeFile<>(
                read.recipe, read.hasSeed, read.inputs, read.notices(), SavedContent.in(document, file));
    }

    /** Reads what {@link Recipe#write} wrote into a document of your own, such as a saved game. */
    public static RecipeFile<?> read(Path file, DataNode node, Catalog catalog) {
        return read(node, generatorOf(node, catalog), new FileParams(file, name -> Optional.empty()));
    }

    /** Reads a recipe for one generator, which the file then need not name. */
    public static <T extends Content> RecipeFile<T> read(Path file, Generator<T> generator) {
        return read(file, generator, name -> Optional.empty());
    }

    /** The same, where the user may have said by its parameter's name where a file that the recipe refers to is now. */
    public static <T extends Content> RecipeFile<T> read(
            Path file, Generator<T> generator, Function<String, Optional<String>> moved) {
        return of(SavedContent.readDocument(file), generator, moved);
    }

    /**
     * Reads a recipe, or the recipe in an export, from its text. It opens no file, so it also works in a browser, and
     * suits a recipe that came from another player. One that names a file is refused.
     */
    public static RecipeFile<?> fromJson(String json, Catalog catalog) {
        DataNode recipe = recipeIn(parseText(json));
        return read(recipe, generatorOf(recipe, catalog), new HeldParams(TEXT, name -> Optional.empty()));
    }

    /** The same for one generator, which the recipe then need not name. */
    public static <T extends Content> RecipeFile<T> fromJson(String json, Generator<T> generator) {
        return read(recipeIn(parseText(json)), generator, new HeldParams(TEXT, name -> Optional.empty()));
    }

    private static DataNode parseText(String json) {
        return DataFiles.readJson(new ByteArrayInputStream(json.getBytes(UTF_8)), TEXT, "content");
    }

    /** Sets a parameter from text as it is typed after a flag, which for some parameters names a file. */
    public static <T extends Content, V> Recipe<T> withText(Recipe<T> recipe, Param<T, V> param, String text) {
        return withText(recipe, param, text, file -> {});
    }

    /** The same, which tells of each file that it reads: the one named, and any that this names. */
    public static <T extends Content, V> Recipe<T> withText(
            Recipe<T> recipe, Param<T, V> param, String text, Consumer<Path> opened) {
        if (param.type() instanceof FileType<V> type && type.namesFile(text)) {
            try {
                return recipe.with(param, type.foundAt(load(type, Paths.get(text), opened), text));
            } catch (BadInputException | InvalidPathException fault) {
                throw new ParamException(param, String.valueOf(fault.getMessage()));
            }
        }
        return recipe.with(param, param.parse(text));
    }

    private static Generator<?> generatorOf(DataNode recipe, Catalog catalog) {
        return recipe.required("generator").convert(id -> catalog.get(id.text()));
    }

    private static DataNode recipeIn(DataNode root) {
        root.requireFormat(Documents.FORMAT);
        if (root.fields().containsKey("rooms") && root.fields().containsKey("links")) {
            throw root.error("this is a plan and not a recipe; give it to dungeon with --plan");
        }
        if (root.fields().containsKey("planSeed")) {
            throw root.error("this is an arrangement and not a recipe; give it with --arrangement");
        }
        if (root.fields().containsKey("recipe")) {
            root.allowOnly("$schema", "format", "recipe", "hash", "metrics", "content");
            return root.required("recipe");
        }
        return root;
    }

    private static <T extends Content> RecipeFile<T> read(DataNode node, Generator<T> generator, HeldParams files) {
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
        Optional<Integer> revision = node.optional("revision").map(stored -> readRevision(stored, generator));
        Optional<Seed> seed = node.optional("seed").map(SeedType.SEED::load);
        Recipe<T> plain = Recipe.of(generator, seed.orElseGet(Seed::random));
        Recipe<T> recipe = node.optional("preset")
                .map(name -> name.convert(stored -> plain.preset(stored.text())))
                .orElse(plain);
        if (revision.isPresent()) {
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
        List<String> notices = new ArrayList<>(files.notices);
        if (revision.isPresent()
                && revision.get() < generator.revision()
                && generator.mayDifferFrom(revision.get(), recipe)) {
            notices.add("the recipe is from revision " + revision.get() + " of " + generator.id()
                    + ", which was repaired in revision " + generator.revision() + "; the result may differ");
        }
        if (node.optional("preset").isPresent() && recipe.setsEveryParam()) {
            notices.add("the preset in " + files.recipeName + " is ignored, as the recipe sets every parameter");
        }
        return new RecipeFile<>(recipe, seed.isPresent(), files.inputs, notices);
    }

    /** It is set like the values that were saved, so that neither a preset nor the generator's rules replace it. */
    private static <T extends Content, V> Recipe<T> withEarlierValue(Recipe<T> recipe, Param<T, V> param) {
        return param.earlierValue().map(value -> recipe.with(param, value)).orElse(recipe);
    }

    private static int readRevision(DataNode stored, Generator<?> generator) {
        long revision = stored.integer();
        if (revision < 1 || revision > generator.revision()) {
            throw stored.error("this release has revisions up to " + generator.revision() + " of " + generator.id()
                    + ", not " + revision + "; use a later pcg");
        }
        return (int) revision;
    }

    private static <T extends Content, V> Recipe<T> withStored(
            Recipe<T> recipe, Param<T, V> param, DataNode node, HeldParams files) {
        return recipe.with(
                param,
                param.type() instanceof FileType<V> type
                        ? files.read(param.name(), type, node)
                        : param.type().load(node));
    }

    /** Reads the file of a parameter, such as a tile set. */
    public static <V> V load(FileType<V> type, Path file) {
        return load(type, file, opened -> {});
    }

    static <V> V load(FileType<V> type, Path file, Consumer<Path> opened) {
        opened.accept(file);
        if (type instanceof ModelFileType<V> naming) {
            ModelFolder folder = new ModelFolder(file.resolveSibling(""), opened);
            return DataFiles.readJson(file).convert(document -> type.check(naming.read(document, folder)));
        }
        return type.load(
                switch (type.syntax()) {
                    case PLAN ->
                        type instanceof TemplatesType
                                ? PlanFiles.library(file, opened)
                                : PlanFiles.document(file, opened);
                    case JSON -> DataFiles.readJson(file);
                    case LINES -> DataFiles.readLines(file);
                    case MAP -> MapFiles.read(file, opened);
                    case TABLE -> LootFiles.document(file, opened);
                });
    }
}
