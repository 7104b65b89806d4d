package dev.pcg.manual;

import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A command whose words are the same in bash, cmd.exe and PowerShell.
 *
 * @param redirect the file that takes its standard output, or null
 */
record CommandLine(List<String> words, String redirect) {
    /** PowerShell makes a list of a bare comma and code of bare braces, and each shell expands one of $, % and `. */
    private static final Pattern WORD = Pattern.compile("(?:([\\w./=+-][\\w./=+:@-]*)|\"([^\"$%`\\\\]+)\")(?: +|$)");

    private static final Pattern ENDINGS = Pattern.compile("(.*?)(?: > ([\\w./-]+))?(?: +# .*)?");

    static List<CommandLine> parseAll(String script) {
        return script.lines()
                .filter(line -> !line.matches("\\s*(#.*)?"))
                .map(CommandLine::parse)
                .toList();
    }

    /** Fails on anything that one of the shells would read in its own way. */
    static CommandLine parse(String line) {
        Matcher parts = ENDINGS.matcher(line.strip());
        assertTrue(parts.matches(), line);
        String command = parts.group(1);
        List<String> words = new ArrayList<>();
        Matcher word = WORD.matcher(command);
        for (int at = 0; at < command.length(); at = word.end()) {
            assertTrue(
                    word.region(at, command.length()).lookingAt(),
                    "bash, cmd.exe and PowerShell do not agree on: " + command.substring(at)
                            + "\nUse no pipes, variables or single quotes, and put other signs in double quotes: "
                            + line);
            String text = word.group(1) == null ? word.group(2) : word.group(1);
            assertFalse(
                    text.matches("[^ ]*[<>|&^][^ ]*"),
                    "PowerShell hands a word with no space to pcg.cmd without its quotes: " + line);
            words.add(text);
        }
        return new CommandLine(words, parts.group(2));
    }

    boolean isPcg() {
        return words.get(0).matches("(\\./)?pcg");
    }

    List<String> arguments() {
        return words.subList(1, words.size());
    }
}
