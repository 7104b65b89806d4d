package dev.pcg.manual;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** One Markdown file of the manual. */
record Page(Path file, String text) {
    static final Path CHECKOUT = Path.of(System.getProperty("checkout")).normalize();
    private static final Pattern BLOCK = Pattern.compile("(?ms)^```(\\w*)(?: title=\"(.+?)\")?\\n(.*?)^```$");

    /** The title is the name of the file that it shows, or null. */
    record Block(String language, String title, String code) {}

    static List<Page> all() throws IOException {
        try (Stream<Path> docs = Files.walk(CHECKOUT.resolve("docs"))) {
            return Stream.concat(
                            Stream.of(CHECKOUT.resolve("README.md")),
                            docs.filter(file -> file.toString().endsWith(".md")).sorted())
                    .map(Page::read)
                    .toList();
        }
    }

    static Page read(Path file) {
        try {
            return new Page(file, Files.readString(file));
        } catch (IOException fault) {
            throw new UncheckedIOException(fault);
        }
    }

    List<Block> blocks() {
        List<Block> blocks = BLOCK.matcher(text)
                .results()
                .map(block -> new Block(block.group(1), block.group(2), block.group(3)))
                .toList();
        assertEquals(
                text.lines().filter(line -> line.contains("```")).count(),
                2L * blocks.size(),
                "a fence of " + this + " is not understood");
        return blocks;
    }

    /** The first group of each match outside the blocks. */
    List<String> find(String pattern) {
        return Pattern.compile(pattern)
                .matcher(BLOCK.matcher(text).replaceAll(""))
                .results()
                .map(match -> match.group(1))
                .toList();
    }

    /** Its headings, as links spell them. */
    List<String> anchors() {
        return find("(?m)^#+ (.*)").stream()
                .map(heading -> heading.toLowerCase(Locale.ROOT)
                        .replaceAll("[^\\w -]", "")
                        .replace(' ', '-'))
                .toList();
    }

    @Override
    public String toString() {
        return CHECKOUT.relativize(file).toString();
    }
}
