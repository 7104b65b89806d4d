package dev.pcg.cli.generate;

import dev.pcg.Content;
import dev.pcg.Recipe;
import dev.pcg.cli.console.ProgressDisplay;
import dev.pcg.cli.console.Terminal;
import dev.pcg.cli.output.Outputs;
import dev.pcg.cli.report.Cards;
import dev.pcg.cli.report.Listings;
import dev.pcg.io.Documents;
import dev.pcg.io.Export;
import dev.pcg.io.JsonLinesFormat;
import dev.pcg.io.StagedFiles;
import dev.pcg.preview.ContactSheet;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CancellationException;
import org.jspecify.annotations.Nullable;

/** Takes each seed to its outputs. Files that all seeds share appear only when the last is done. */
final class Delivery implements AutoCloseable {
    /** What one seed adds to the shared outputs. */
    record Share(List<byte[]> lines, @Nullable BufferedImage tile) {}

    private final Outputs outputs;
    private final Terminal terminal;
    private final ProgressDisplay display;
    private final StagedFiles shared;
    private final Listings listings = new Listings();
    private final List<BufferedImage> tiles = new ArrayList<>();
    private boolean printsDocument;

    Delivery(Outputs outputs, Terminal terminal, ProgressDisplay display) {
        this.outputs = outputs;
        this.terminal = terminal;
        this.display = display;
        shared = new StagedFiles(display);
    }

    void open(Recipe<?> recipe, boolean isBatch) {
        outputs.lists().forEach((file, format) -> listings.add(format, shared.create(file), recipe));
        if (outputs.printsCards()) {
            listings.add(new Cards(terminal.showsColour()), terminal.out(), recipe);
        } else if (outputs.usesStandardOutput() && isBatch) {
            listings.add(new JsonLinesFormat(), terminal.out(), recipe);
        } else {
            printsDocument = outputs.usesStandardOutput();
        }
    }

    /** Writes one seed's own files. Any thread may call it. */
    Share deliver(Content content) {
        Export export = new Export(content, display);
        export.write(outputs.formats(), outputs.filesFor(content.recipe().seed()));
        if (printsDocument) {
            terminal.printJson(out -> Documents.write(content, out));
        }
        return new Share(listings.linesOf(content), outputs.sheet().isPresent() ? ContactSheet.tile(export) : null);
    }

    /** Takes the shares in seed order; false once the user has interrupted. */
    boolean collect(Share share) {
        listings.append(share.lines);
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
