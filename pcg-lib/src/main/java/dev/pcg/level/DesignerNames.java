package dev.pcg.level;

import dev.pcg.data.BadInputException;
import dev.pcg.data.Names;
import java.util.List;
import java.util.Locale;

/** The names that designers give to rooms, roles, keys, templates and kinds of spawn. */
public final class DesignerNames {
    private static final int LONGEST = 100;
    private static final List<String> KNOWN_ROLES =
            List.of(Room.ENTRANCE, Room.EXIT, Room.KEY, Room.TREASURE, Room.COMBAT, Room.HUB, "boss");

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

    /** A {@linkplain #check checked} role. Those that the library gives a meaning are known whatever their capitals. */
    public static String role(String name) {
        String role = check("role", name);
        String lower = role.toLowerCase(Locale.ROOT);
        return KNOWN_ROLES.contains(lower) ? lower : role;
    }

    /** The same for a kind of spawn, so that {@code Enemy} is not taken for a kind of the user's own. */
    public static String spawnKind(String name) {
        String kind = check("kind of spawn", name);
        String lower = kind.toLowerCase(Locale.ROOT);
        return lower.equals(kind) || SpawnKind.named(lower) != SpawnKind.CUSTOM ? lower : kind;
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
