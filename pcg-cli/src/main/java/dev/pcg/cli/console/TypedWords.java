package dev.pcg.cli.console;

import dev.pcg.data.BadInputException;
import dev.pcg.data.Names;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;

/**
 * The words of a command as the user meant them. A word that was changed on its way here would still be a good seed or
 * file name, so it is recovered or refused.
 */
public final class TypedWords {
    /** Set by pcg.cmd, to everything after its own name. */
    public static final String COMMAND_LINE = "PCG_COMMAND_LINE";
    /** Set by the launcher in Git Bash, to its arguments with {@link #SEPARATOR} before each. */
    public static final String WORDS = "PCG_WORDS";

    private static final String SEPARATOR = "\u001F";
    /** Single quotes, which cmd.exe passes on, and the curly ones of a word processor, which bash does too. */
    private static final Pattern QUOTED =
            Pattern.compile("(?s)(-[a-z-]+=)?['\u2018\u2019\u201C\u201E].*['\u2018\u2019\u201C\u201D]");

    private TypedWords() {}

    /**
     * java.exe replaces every letter outside the system's code page with a look-alike or a question mark, and expands
     * wildcards. It leaves the environment alone, so on Windows the launchers put the words there.
     */
    public static List<String> of(List<String> args, Map<String, String> environment, boolean isWindows) {
        if (args.isEmpty() && environment.containsKey(COMMAND_LINE)) {
            return split(environment.get(COMMAND_LINE));
        }
        if (args.isEmpty() && environment.containsKey(WORDS)) {
            List<String> words = List.of(environment.get(WORDS).split(SEPARATOR, -1));
            return words.subList(1, words.size());
        }
        for (String word : args) {
            if (isWindows && word.contains("?")) {
                throw new BadInputException("java.exe may have put the ? in " + Names.quote(word)
                        + " in place of a letter; start pcg with pcg.cmd, which keeps every letter");
            }
        }
        return args;
    }

    /** Refuses a word that a shell or a locale has changed. */
    public static void check(List<String> words) {
        for (String word : words) {
            if (QUOTED.matcher(word).matches()) {
                throw strayQuotes(word);
            }
            if (word.indexOf('\uFFFD') >= 0) {
                throw new BadInputException(
                        Names.quote(word) + " has characters that were lost on the way in; use a UTF-8 locale");
            }
        }
    }

    /** Splits a line by the rules of Microsoft's C runtime, in which backslashes matter only before a double quote. */
    private static List<String> split(String line) {
        List<String> words = new ArrayList<>();
        for (int at = 0; at < line.length(); at++) {
            if (!isBlank(line.charAt(at))) {
                StringBuilder word = new StringBuilder();
                int end = readWord(line, at, word);
                // cmd.exe ends 'a b' and 'a&b' after the a, so there may be no closing quote to go by.
                if (line.substring(at, end).matches("(?s)(-[a-z-]+=)?'.*")) {
                    throw strayQuotes(word.toString());
                }
                words.add(word.toString());
                at = end;
            }
        }
        return words;
    }

    /** Returns where the word ends. */
    private static int readWord(String line, int start, StringBuilder word) {
        boolean inQuotes = false;
        int backslashes = 0;
        int at = start;
        for (; at < line.length() && (inQuotes || !isBlank(line.charAt(at))); at++) {
            char letter = line.charAt(at);
            if (letter != '"') {
                word.append(letter);
            } else {
                word.setLength(word.length() - (backslashes + 1) / 2);
                if (backslashes % 2 == 1) {
                    word.append('"');
                } else if (inQuotes && line.startsWith("\"", at + 1)) {
                    word.append(line.charAt(++at));
                } else {
                    inQuotes = !inQuotes;
                }
            }
            backslashes = letter == '\\' ? backslashes + 1 : 0;
        }
        return at;
    }

    private static boolean isBlank(char letter) {
        return letter == ' ' || letter == '\t';
    }

    private static BadInputException strayQuotes(String word) {
        return new BadInputException("the shell left the quotes on " + word + "; use plain double quotes, which every"
                + " shell removes. Text that has quotes of its own can go in a recipe file");
    }
}
