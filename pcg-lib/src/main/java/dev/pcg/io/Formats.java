package dev.pcg.io;

import static dev.pcg.internal.Lists.toReadOnlyList;

import dev.pcg.Generator;
import dev.pcg.data.BadInputException;
import dev.pcg.io.level.ArrangementFormat;
import dev.pcg.io.level.DungeonTextFormat;
import dev.pcg.io.level.GridTextFormat;
import dev.pcg.io.level.PlanJsonFormat;
import dev.pcg.io.loot.ItemCsvFormat;
import dev.pcg.io.tiled.TmxFormat;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.ServiceLoader;

/** The formats that a class loader can see. With pcg-preview on the path, they include pictures. */
public final class Formats {
    private final List<Format> formats;

    private Formats(List<Format> formats) {
        this.formats = formats;
    }

    public static Formats load() {
        return load(Formats.class.getClassLoader());
    }

    public static Formats load(ClassLoader loader) {
        return standardAnd(ServiceLoader.load(Format.class, loader));
    }

    /** The library's own formats and these, with no search of the class path. */
    public static Formats standardAnd(Iterable<? extends Format> more) {
        List<Format> formats = new ArrayList<>(List.of(
                new JsonFormat(),
                new PlanJsonFormat(),
                new ArrangementFormat(),
                new JsonLinesFormat(),
                new ItemCsvFormat(),
                new ObjFormat(false),
                new GlbFormat(GlbOptions.DEFAULT),
                new GridTextFormat(),
                new DungeonTextFormat(),
                TmxFormat.standard()));
        for (Format format : more) {
            formats.add(format);
        }
        return new Formats(formats);
    }

    /** These and one more, which is used in place of any of the same extension. */
    public Formats with(Format preferred) {
        List<Format> all = new ArrayList<>(formats);
        all.add(0, preferred);
        return new Formats(all);
    }

    /** The extensions that a generator's content can be written with. */
    public List<String> extensionsFor(Generator<?> generator) {
        return formats.stream()
                .filter(format -> format.accepts(generator.type()))
                .map(Format::extension)
                .distinct()
                .collect(toReadOnlyList());
    }

    /** The format that a file's extension asks for. */
    public Format of(Path file, Generator<?> generator) {
        String name = String.valueOf(file.getFileName()).toLowerCase(Locale.ROOT);
        Optional<Format> longest = formats.stream()
                .filter(format -> name.endsWith("." + format.extension()) && format.accepts(generator.type()))
                .max((one, other) ->
                        one.extension().length() - other.extension().length());
        if (longest.isPresent()) {
            return longest.get();
        }
        throw new BadInputException("cannot write " + file + ": the extension picks the format, and " + generator.id()
                + " has ." + String.join(", .", extensionsFor(generator)));
    }
}
