package dev.pcg.cli.console;

import java.io.IOException;
import java.io.InputStream;

/** The process's input, which knows when the work is only waiting for it. */
public final class StandardInput extends InputStream {
    private final InputStream in;
    private volatile boolean isAwaited;

    public StandardInput(InputStream in) {
        this.in = in;
    }

    /** Nothing is being written while this is so, and Ctrl-C need wait for nothing. */
    public boolean isAwaited() {
        return isAwaited;
    }

    @Override
    public int read() throws IOException {
        byte[] one = new byte[1];
        return read(one, 0, 1) < 0 ? -1 : Byte.toUnsignedInt(one[0]);
    }

    @Override
    public int read(byte[] bytes, int offset, int length) throws IOException {
        isAwaited = true;
        try {
            return in.read(bytes, offset, length);
        } finally {
            isAwaited = false;
        }
    }
}
