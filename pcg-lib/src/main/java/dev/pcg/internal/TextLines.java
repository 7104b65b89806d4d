package dev.pcg.internal;

import java.io.BufferedReader;
import java.io.StringReader;
import java.util.stream.Stream;

/** Android 8 and TeaVM have no {@code String.lines}. */
public final class TextLines {
    private TextLines() {}

    public static Stream<String> of(String text) {
        return new BufferedReader(new StringReader(text)).lines();
    }
}
