package dev.pcg.cli.generate;

import dev.pcg.Content;
import dev.pcg.Recipe;
import dev.pcg.cli.console.ProgressDisplay;
import dev.pcg.cli.console.Terminal;
import dev.pcg.cli.output.Outputs;
import dev.pcg.cli.output.Printout;
import dev.pcg.cli.output.Selection;
import dev.pcg.cli.report.Cards;
import dev.pcg.cli.report.Listings;
import dev.pcg.io.Export;
import dev.pcg.io.StagedFiles;
import dev.pcg.preview.ContactSheet;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CancellationException;
import org.jspecify.annotations.Nullable;

/** Takes each result to its outputs. Files that all results share appear only when the last is done. */
final class Delivery implements AutoCloseable {
    /** What one result adds to the shared outputs. */
    record Share(
            List<byte[]> lines,
            Map<Path, byte[]> zipped,
            @Nullable BufferedImage tile) {}

    private final Selection selection;
    private final Outputs outputs;
    private final Printout printout;
    private final Terminal terminal;
    private final ProgressDisplay display;
    private final StagedFiles shared;
    private final Listings listings = new Listings();
    private final List<BufferedImage> tiles = new ArrayList<>();
    private final @Nullable ZipStream zip;

    Delivery(Selection selection, Outputs outputs, Printout printout, Terminal terminal, ProgressDisplay display) {
        this.selection = selection;
        this.outputs = outputs;
        this.printout = printout;
        this.terminal = terminal;
        this.display = display;
        shared = new StagedFiles(display);
        zip = printout.form() == Printout.Form.ZIP ? new ZipStream(terminal.out()) : null;
    }

    void open() {
        Recipe<?> first = selection.recipeAt(0);
        outputs.lists().forEach((file, format) -> listings.add(format, shared.create(file), first));
        if (printout.form() == Printout.Form.LINES) {
            listings.add(printout.lines().orElseGet(() -> new Cards(terminal.showsColour())), terminal.out(), first);
        }
    }

    /** Writes one result's own files. Any thread may call it. */
    Share deliver(long index, Content content) {
        Export export = new Export(content, display);
        export.write(outputs.formats(), outputs.filesFor(index));
        List<Path> printed = new ArrayList<>();
        printout.names().forEach(name -> printed.add(Path.of(selection.fill(name, index))));
        if (printout.form() == Printout.Form.FILE) {
            print(export, printed.get(0));
        }
        return new Share(
                listings.linesOf(content),
                zip == null ? Map.of() : export.inMemory(outputs.formats(), printed),
                outputs.sheet().isPresent() ? ContactSheet.tile(export) : null);
    }

    private void print(Export export, Path file) {
        List<Path> leftOut = new ArrayList<>();
        export.writeTo(outputs.formats(), List.of(file), name -> {
            if (name.equals(file)) {
                return terminal.out();
            }
            leftOut.add(name);
            return OutputStream.nullOutputStream();
        });
        if (!leftOut.isEmpty()) {
            terminal.say("standard output holds one file, so " + leftOut.get(leftOut.size() - 1)
                    + (leftOut.size() > 1 ? " and " + (leftOut.size() - 1) + " more are" : " is")
                    + " left out; --zip or -o " + file + " gives them all");
        }
    }

    /** Takes the shares in order; false once the user has interrupted. */
    boolean collect(Share share) {
        listings.append(share.lines);
        if (zip != null) {
            share.zipped.forEach(zip::add);
        }
        if (share.tile != null) {
            tiles.add(share.tile);
        }
        display.seedDone();
        return !display.cancelled();
    }

    void finish(String title) throws IOException {
        if (display.cancelled()) {
            throw new CancellationException();
        }
        listings.flush();
        if (zip != null) {
            zip.finish();
        }
        if (outputs.sheet().isPresent()) {
            new ContactSheet(title, tiles)
                    .writePng(shared.create(outputs.sheet().get()));
        }
        shared.commit();
    }

    @Override
    public void close() {
        shared.close();
    }
}
