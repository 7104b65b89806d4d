package dev.pcg.cli.console;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.util.Locale;

/** The process's output, which tells a closed pipe from a full disk. */
final class StandardOutput extends OutputStream {
    private final FileOutputStream out = new FileOutputStream(FileDescriptor.out);

    @Override
    public void write(int oneByte) throws IOException {
        write(new byte[] {(byte) oneByte}, 0, 1);
    }

    @Override
    public void write(byte[] bytes, int offset, int length) throws IOException {
        try {
            out.write(bytes, offset, length);
        } catch (IOException fault) {
            if (isPipe(fault)) {
                throw new ClosedPipeException(fault);
            }
            throw fault;
        }
    }

    /** The message is in the user's language, so it is the last resort: on Windows, a pipe too has a position. */
    private boolean isPipe(IOException fault) {
        try {
            out.getChannel().position();
            return String.valueOf(fault.getMessage()).toLowerCase(Locale.ROOT).contains("pipe");
        } catch (IOException hasNoPosition) {
            return true;
        }
    }
}
