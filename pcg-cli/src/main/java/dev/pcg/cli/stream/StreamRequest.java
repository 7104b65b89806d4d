package dev.pcg.cli.stream;

import dev.pcg.Catalog;
import dev.pcg.Recipe;
import dev.pcg.cli.output.Selection;
import dev.pcg.data.BadInputException;
import dev.pcg.data.DataNode;
import dev.pcg.data.Names;
import dev.pcg.io.RecipeFile;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * One line of a stream: a recipe or an export, which may also have {@code nth} and {@code files}.
 *
 * @param files their names, which lead nowhere above a folder
 */
record StreamRequest(RecipeFile<?> source, Recipe<?> recipe, List<Path> files) {
    private static final String NTH = "nth";
    private static final String FILES = "files";

    static StreamRequest of(DataNode line, Catalog catalog) {
        Map<String, DataNode> fields = new LinkedHashMap<>(line.fields());
        fields.remove(NTH);
        fields.remove(FILES);
        RecipeFile<?> source = RecipeFile.of(DataNode.of(fields, line.place()), catalog);
        Recipe<?> recipe = line.convert(whole -> source.recipe().check());
        Selection selection = line.optional(NTH)
                .map(place -> place.convert(number -> Selection.of(recipe, number.integer())))
                .orElseGet(() -> Selection.of(recipe, 0));
        List<Path> files = new ArrayList<>();
        for (DataNode name : line.optional(FILES).map(DataNode::items).orElse(List.of())) {
            files.add(name.convert(text -> confined(selection.fill(text.text(), 0))));
        }
        return new StreamRequest(source, selection.recipeAt(0), files);
    }

    /** A line may come from anyone, so only the command's own flag says where files go. */
    private static Path confined(String name) {
        Path file = Path.of(name).normalize();
        if (file.getRoot() != null || file.startsWith("..")) {
            throw new BadInputException(
                    Names.quote(name) + " leads out of the folder; give a name within it, and the folder to --folder");
        }
        return file;
    }
}
