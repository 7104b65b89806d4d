package dev.pcg.cli.console;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.Charset;
import java.nio.charset.CharsetDecoder;
import java.nio.charset.CharsetEncoder;
import java.nio.charset.CodingErrorAction;
import java.util.HexFormat;

/** Takes UTF-8, and shows it on a console that has another code page. */
final class CodePageStream extends OutputStream {
    private final OutputStream console;
    private final CharsetEncoder page;
    private final CharsetDecoder utf8 = UTF_8.newDecoder().onMalformedInput(CodingErrorAction.REPLACE);
    /** The start of a letter whose other bytes are still to come. */
    private ByteBuffer unfinished = ByteBuffer.allocate(0);

    CodePageStream(OutputStream console, Charset page) {
        this.console = console;
        this.page = page.newEncoder();
    }

    @Override
    public void write(int oneByte) throws IOException {
        write(new byte[] {(byte) oneByte}, 0, 1);
    }

    @Override
    public void write(byte[] bytes, int offset, int length) throws IOException {
        unfinished = ByteBuffer.allocate(unfinished.remaining() + length)
                .put(unfinished)
                .put(bytes, offset, length)
                .flip();
        CharBuffer letters = CharBuffer.allocate(unfinished.remaining());
        utf8.decode(unfinished, letters, false);
        StringBuilder shown = new StringBuilder();
        for (letters.flip(); letters.hasRemaining(); ) {
            char letter = letters.get();
            shown.append(page.canEncode(letter) ? letter : standIn(letter));
        }
        console.write(shown.toString().getBytes(page.charset()));
    }

    @Override
    public void flush() throws IOException {
        console.flush();
    }

    /** Frames and bars are drawn in ASCII. Any other letter gets JSON's escape, so that JSON keeps its meaning. */
    private static String standIn(char letter) {
        return switch (letter) {
            case '\u2500' -> "-";
            case '\u2502' -> "|";
            case '\u251C', '\u256D', '\u2570' -> "+";
            case '\u2588' -> "#";
            default -> "\\u" + HexFormat.of().toHexDigits(letter);
        };
    }
}
