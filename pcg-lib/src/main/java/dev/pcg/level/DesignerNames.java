package dev.pcg.level;

import dev.pcg.data.BadInputException;
import dev.pcg.data.Names;

/** The names that designers give to rooms, roles, keys, templates and kinds of spawn. */
public final class DesignerNames {
    private static final int LONGEST = 100;

    private DesignerNames() {}

    /**
     * The name without blanks around it, and with its accents composed. It may be any one line of text.
     *
     * @param what what it names, for the message: "room"
     */
    public static String check(String what, String name) {
        boolean isPlain = !name.isEmpty() && name.length() <= LONGEST;
        for (int i = 0; i < name.length() && isPlain; i++) {
            isPlain = name.charAt(i) > ' ' && name.charAt(i) <= '~';
        }
        if (isPlain) {
            return name;
        }
        String plain = Names.plain(name);
        if (plain.isEmpty() || plain.length() > LONGEST || plain.chars().anyMatch(Character::isISOControl)) {
            throw new BadInputException("the " + what + " " + Names.quote(name) + " needs a name of 1 to " + LONGEST
                    + " characters on one line");
        }
        return plain;
    }

    /**
     * The name as one word of ASCII letters, digits, hyphens and underscores, which every importer takes for a
     * material, group or node. Other letters are spelled by their code, so that names in any script stay apart.
     */
    public static String identifier(String name) {
        StringBuilder word = new StringBuilder();
        for (int i = 0; i < name.length(); i++) {
            char letter = name.charAt(i);
            if (letter > '~') {
                word.append('u').append(Integer.toHexString(letter));
            } else {
                word.append(Character.isLetterOrDigit(letter) || letter == '-' ? letter : '_');
            }
        }
        return word.toString();
    }
}
