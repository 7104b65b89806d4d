package dev.pcg.io.level;

import static dev.pcg.internal.Lists.toReadOnlyList;

import dev.pcg.data.BadInputException;
import dev.pcg.data.DataNode;
import dev.pcg.data.Names;
import dev.pcg.io.DataFiles;
import dev.pcg.io.JsonWriter;
import dev.pcg.io.RecipeFile;
import dev.pcg.io.file.FileFaults;
import dev.pcg.io.file.NamedFiles;
import dev.pcg.io.tiled.TiledTemplates;
import dev.pcg.io.tiled.XmlAllowance;
import dev.pcg.level.plan.Plan;
import dev.pcg.level.plan.PlanSketch;
import dev.pcg.level.plan.PlanType;
import dev.pcg.level.plan.Template;
import dev.pcg.level.plan.TemplateArt;
import dev.pcg.level.plan.TemplatesType;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.nio.file.Paths;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Stream;

/**
 * Reads a plan, or a library of templates, together with the files that its templates name. Those must lie in its own
 * folder or below, so a plan from someone else cannot put other files into a level or a saved recipe.
 */
public final class PlanFiles {
    private static final String TILED = ".tmx";
    private static final int LARGEST_TEXT_FILE = 1 << 18;
    /** All the template files of one plan, counting each time that one is named. */
    private static final long MOST_BYTES = 1 << 25;

    private final Path plan;
    private final Consumer<Path> opened;
    private final XmlAllowance xml = new XmlAllowance();
    private long bytes;

    private PlanFiles(Path plan, Consumer<Path> opened) {
        this.plan = plan;
        this.opened = opened;
    }

    public static Plan readPlan(Path file) {
        return RecipeFile.load(new PlanType(), file);
    }

    /** A plan that need not be sound, to be mended. */
    public static PlanSketch readSketch(Path file) {
        return PlanSketch.read(document(file, opened -> {}));
    }

    /** From a JSON library, a room drawn as {@code .txt} or {@code .tmx}, or a folder of such rooms. */
    public static List<Template> readTemplates(Path file) {
        return RecipeFile.load(new TemplatesType(), file);
    }

    public static void write(Plan plan, OutputStream out) {
        JsonWriter.write(out, JsonWriter.Layout.INDENTED, plan::write);
    }

    /** What a JSON file holds, with the files that its templates name. */
    public static DataNode document(Path file, Consumer<Path> opened) {
        if (hasExtension(file, TILED)) {
            throw new BadInputException(
                    file + " is a Tiled map and not a plan; give a whole level with --map, or a room with --templates");
        }
        return inline(DataFiles.readJson(file), file, opened);
    }

    /** The same, or the library that one drawing or a folder of them stands for. Each is named after its file. */
    public static DataNode library(Path source, Consumer<Path> opened) {
        boolean isFolder = Files.isDirectory(source);
        if (!isFolder && !isDrawing(source)) {
            return document(source, opened);
        }
        List<Path> drawings = isFolder ? drawingsIn(source) : List.of(source);
        List<DataNode> templates = new ArrayList<>();
        for (Path drawing : drawings) {
            String name = String.valueOf(drawing.getFileName());
            DataNode.Place place = new DataNode.Place(drawing.toString(), 1, "");
            Map<String, DataNode> fields = new LinkedHashMap<>();
            fields.put("id", DataNode.of(name.substring(0, name.lastIndexOf('.')), place));
            fields.put("file", DataNode.of(name, place));
            templates.add(DataNode.of(fields, place));
        }
        DataNode.Place whole = new DataNode.Place(source.toString(), 1, "");
        DataNode library = DataNode.of(Collections.singletonMap("templates", DataNode.of(templates, whole)), whole);
        return inline(library, drawings.get(0), opened);
    }

    /** By name, so that every system gives one order. Hidden files, such as those that macOS adds, are passed over. */
    private static List<Path> drawingsIn(Path folder) {
        try (Stream<Path> files = Files.list(folder)) {
            List<Path> drawings = files.filter(PlanFiles::isDrawing)
                    .filter(file -> !String.valueOf(file.getFileName()).startsWith("."))
                    .limit(Template.MOST + 1)
                    .sorted(Comparator.comparing(file -> Names.plain(String.valueOf(file.getFileName()))))
                    .collect(toReadOnlyList());
            if (drawings.isEmpty() || drawings.size() > Template.MOST) {
                throw new BadInputException(folder + " must hold from 1 to " + Template.MOST
                        + " rooms as .txt or .tmx files; or else name a library's .json file");
            }
            return drawings;
        } catch (IOException fault) {
            throw FileFaults.unreadable(folder, fault);
        }
    }

    private static boolean isDrawing(Path file) {
        return hasExtension(file, ".txt") || hasExtension(file, TILED);
    }

    private static boolean hasExtension(Path file, String extension) {
        return file.toString().toLowerCase(Locale.ROOT).endsWith(extension);
    }

    /** The document that stood in a file, with each template's {@code file} replaced by what that holds. */
    public static DataNode inline(DataNode document, Path file, Consumer<Path> opened) {
        DataNode templates = document.child("templates").orElse(null);
        if (templates == null || !templates.isList() || templates.items().size() > Template.MOST) {
            return document;
        }
        PlanFiles files = new PlanFiles(file, opened);
        List<DataNode> whole = templates.items().stream().map(files::inline).collect(toReadOnlyList());
        Map<String, DataNode> fields = new LinkedHashMap<>(document.fields());
        fields.put("templates", DataNode.of(whole, templates.place()));
        return DataNode.of(fields, document.place());
    }

    private DataNode inline(DataNode template) {
        DataNode name = template.optional("file").orElse(null);
        if (name == null) {
            template.optional("art").ifPresent(art -> TiledTemplates.listFiles(TemplateArt.read(art), opened, xml));
            return template;
        }
        if (template.optional("rows").isPresent() || template.optional("art").isPresent()) {
            throw name.error("a template has \"rows\" or a \"file\", not both");
        }
        Map<String, DataNode> fields = new LinkedHashMap<>(name.convert(stored -> readTemplate(stored.text())));
        template.fields().forEach((field, value) -> {
            if (!field.equals("file") && !value.isNull()) {
                fields.merge(field, value, PlanFiles::overlay);
            }
        });
        return DataNode.of(fields, template.place());
    }

    /** The plan's signs and properties come on top of a map's own. */
    private static DataNode overlay(DataNode fromMap, DataNode fromPlan) {
        Map<String, DataNode> both = new LinkedHashMap<>(fromMap.fields());
        both.putAll(fromPlan.fields());
        return DataNode.of(both, fromPlan.place());
    }

    private Map<String, DataNode> readTemplate(String name) {
        Path file = pathOf(name);
        boolean isMap = hasExtension(file, TILED);
        try {
            if (!NamedFiles.liesWithin(file, plan.toAbsolutePath().resolveSibling(""))) {
                throw outside(name);
            }
            if (!Files.isRegularFile(file)) {
                throw new BadInputException(file + " is not a file");
            }
            long size = Files.size(file);
            bytes += size;
            if (bytes > MOST_BYTES || (!isMap && size > LARGEST_TEXT_FILE)) {
                throw new BadInputException(file + " is too large: a text template may have " + LARGEST_TEXT_FILE
                        + " bytes, and all template files together " + MOST_BYTES);
            }
        } catch (IOException fault) {
            throw FileFaults.unreadable(file, fault);
        }
        opened.accept(file);
        return isMap
                ? TiledTemplates.read(file, opened, xml).fields()
                : Collections.singletonMap("rows", DataFiles.readLines(file));
    }

    /** Judged by its name first, since merely to look for a file on another machine would call that machine. */
    private Path pathOf(String name) {
        String portable = name.replace('\\', '/');
        try {
            Path path = Paths.get(portable).normalize();
            if (path.getRoot() != null || path.startsWith("..") || portable.matches("[A-Za-z]:.*")) {
                throw outside(name);
            }
            return plan.resolveSibling(path);
        } catch (InvalidPathException invalid) {
            throw new BadInputException(Names.quote(name) + " is not a file name", invalid);
        }
    }

    private BadInputException outside(String name) {
        return new BadInputException(Names.quote(name) + " must be a relative path that stays within the folder of "
                + plan + "; move the file there");
    }
}
