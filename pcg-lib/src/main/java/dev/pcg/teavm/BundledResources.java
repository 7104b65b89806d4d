package dev.pcg.teavm;

import static dev.pcg.internal.Lists.toReadOnlyList;

import java.util.Collection;
import java.util.List;
import java.util.stream.Stream;
import org.teavm.extension.spi.resources.ResourcesPolicy;

/** Has TeaVM put the library's themes and tables into the script, if the program can come to read them. */
public final class BundledResources implements ResourcesPolicy {
    @Override
    public String[] supplyResources(Collection<? extends String> classes) {
        return Stream.of(
                        beside(
                                "dev.pcg.level.theme.BundledThemes",
                                classes,
                                "crypt crystal grotto ice lava limestone mine plain station"),
                        beside("dev.pcg.item.TableSource", classes, "classic fantasy space"))
                .flatMap(List::stream)
                .toArray(String[]::new);
    }

    private static List<String> beside(String reader, Collection<? extends String> classes, String names) {
        String folder = reader.substring(0, reader.lastIndexOf('.') + 1).replace('.', '/');
        return classes.contains(reader)
                ? Stream.of(names.split(" "))
                        .map(name -> folder + name + ".json")
                        .collect(toReadOnlyList())
                : List.of();
    }
}
