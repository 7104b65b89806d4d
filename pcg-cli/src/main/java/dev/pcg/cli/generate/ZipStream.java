package dev.pcg.cli.generate;

import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.time.LocalDateTime;
import java.util.zip.Deflater;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;

/** A zip archive that is written as its files come. The same files always give the same bytes. */
final class ZipStream {
    private static final int BUFFER = 1 << 16;
    private static final LocalDateTime FIXED_TIME = LocalDateTime.of(2000, 1, 1, 0, 0);

    private final ZipOutputStream zip;

    ZipStream(OutputStream out) {
        zip = new ZipOutputStream(new BufferedOutputStream(out, BUFFER));
        zip.setLevel(Deflater.BEST_SPEED);
    }

    void add(Path name, byte[] contents) {
        ZipEntry entry = new ZipEntry(name.toString());
        entry.setTimeLocal(FIXED_TIME);
        try {
            zip.putNextEntry(entry);
            zip.write(contents);
            zip.closeEntry();
        } catch (IOException fault) {
            throw new UncheckedIOException(fault);
        }
    }

    /** Writes the index, without which readers know the archive to be cut short. */
    void finish() throws IOException {
        zip.finish();
        zip.flush();
    }
}
