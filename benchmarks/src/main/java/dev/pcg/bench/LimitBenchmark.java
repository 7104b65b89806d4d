package dev.pcg.bench;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.StandardOpenOption;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;

/** What no job can beat: copying bytes in memory, and writing them to a new file. */
@State(Scope.Thread)
public class LimitBenchmark {
    static final int BYTES = 64 << 20;

    private final ByteBuffer source = ByteBuffer.allocateDirect(BYTES);
    private final ByteBuffer target = ByteBuffer.allocateDirect(BYTES);

    @Benchmark
    public ByteBuffer copy() {
        return target.clear().put(source.clear());
    }

    @Benchmark
    public void write() throws IOException {
        try (Scratch folder = new Scratch();
                FileChannel file = FileChannel.open(
                        folder.path().resolve("a"), StandardOpenOption.CREATE_NEW, StandardOpenOption.WRITE)) {
            for (source.clear(); source.hasRemaining(); ) {
                file.write(source);
            }
        }
    }
}
