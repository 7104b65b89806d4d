package dev.pcg.inspect;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.StringTokenizer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The words and comments of OBJ and MTL files. */
final class ObjText {
    private static final Set<String> NAMING = Set.of("g", "o", "usemtl", "mtllib");
    /** After a name, only a sign that stands alone surely starts a comment. */
    private static final Pattern NOTE = Pattern.compile("\\s#+(\\s|$)");
    /** Anywhere else any does, but for the one in old Windows programs' {@code 1.#INF} and {@code -1.#IND}. */
    private static final Pattern COMMENT = Pattern.compile("(?<!1\\.(?=#[IQS]))#");

    private ObjText() {}

    /** Bytes that are not UTF-8 are replaced, since they turn up only in comments and names. */
    static BufferedReader open(Path file) throws IOException {
        return new BufferedReader(new InputStreamReader(Files.newInputStream(file), UTF_8), 1 << 16);
    }

    static List<String> words(String text) {
        List<String> words = new ArrayList<>();
        for (StringTokenizer tokens = new StringTokenizer(text, " \t\u00A0\uFEFF"); tokens.hasMoreTokens(); ) {
            words.add(tokens.nextToken());
        }
        return words;
    }

    static String withoutComment(String line) {
        if (line.indexOf('#') < 0) {
            return line;
        }
        return before(NAMING.contains(words(line).get(0)) ? NOTE : COMMENT, line);
    }

    static String beforeNote(String name) {
        return before(NOTE, name);
    }

    private static String before(Pattern sign, String text) {
        Matcher found = sign.matcher(text);
        return found.find() ? text.substring(0, found.start()) : text;
    }
}
