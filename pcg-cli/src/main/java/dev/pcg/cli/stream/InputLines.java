package dev.pcg.cli.stream;

import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;

/** Reads a stream one line at a time, without holding a line in memory or waiting for the one after. */
final class InputLines extends InputStream {
    private final InputStream in;
    private boolean isLineOver = true;
    private long number;

    InputLines(InputStream in) {
        this.in = new BufferedInputStream(in);
    }

    /** Passes over the rest of this line and any blank ones; false at the end of the stream. */
    boolean advance() throws IOException {
        transferTo(OutputStream.nullOutputStream());
        number++;
        int next;
        do {
            in.mark(1);
            next = in.read();
            number += next == '\n' ? 1 : 0;
        } while (next == '\n' || next == '\r' || next == ' ' || next == '\t');
        in.reset();
        isLineOver = next < 0;
        return !isLineOver;
    }

    /** Of this line, from 1. */
    long number() {
        return number;
    }

    @Override
    public int read() throws IOException {
        int next = isLineOver ? -1 : in.read();
        isLineOver = next < 0 || next == '\n';
        return isLineOver ? -1 : next;
    }

    @Override
    public int read(byte[] bytes, int offset, int length) throws IOException {
        int count = 0;
        while (count < length) {
            int next = read();
            if (next < 0) {
                return count == 0 ? -1 : count;
            }
            bytes[offset + count++] = (byte) next;
        }
        return count;
    }
}
