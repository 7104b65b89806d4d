package dev.pcg.io.loot;

import dev.pcg.data.Sheet;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Predicate;

/** Reads and writes .xlsx files. It is a service, which {@code pcg-workbook} provides, so that the library needs none of its jars. */
public interface WorkbookFormat {
    /** The sheets whose names are wanted, with formulas as their stored values. A damaged or oversized file is bad input. */
    List<Sheet> read(Path file, Predicate<String> wanted) throws IOException;

    /** Writes sheets whose first rows are their headers, and leaves the stream open. */
    void write(List<Sheet> sheets, OutputStream out) throws IOException;
}
