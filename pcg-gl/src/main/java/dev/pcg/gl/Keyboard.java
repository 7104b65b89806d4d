package dev.pcg.gl;

import static org.lwjgl.glfw.GLFW.GLFW_KEY_A;
import static org.lwjgl.glfw.GLFW.GLFW_KEY_UNKNOWN;
import static org.lwjgl.glfw.GLFW.GLFW_KEY_WORLD_1;
import static org.lwjgl.glfw.GLFW.GLFW_KEY_WORLD_2;
import static org.lwjgl.glfw.GLFW.GLFW_KEY_Z;
import static org.lwjgl.glfw.GLFW.glfwGetKeyName;
import static org.lwjgl.glfw.GLFW.glfwGetKeyScancode;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.Collectors;

/** The layout in use. GLFW names each place on the keyboard for what a US one has there, so its W is Z in France. */
public final class Keyboard {
    /** The places whose meaning a layout decides, less the digits. GLFW's code for each is its US character. */
    private static final String PLACES =
            "ABCDEFGHIJKLMNOPQRSTUVWXYZ',-./;=[\\]`" + (char) GLFW_KEY_WORLD_1 + (char) GLFW_KEY_WORLD_2;

    private Keyboard() {}

    /** What the keys at some places are labelled, with blanks between. */
    public static String namesOf(List<Integer> places) {
        return places.stream()
                .map(place -> localName(place).orElse(Character.toString(place)))
                .collect(Collectors.joining(" "));
    }

    /**
     * The name of the key at a place, if it is not the US one. Digits keep theirs, as every layout has them there, and
     * so do keys of other scripts, whose keyboards bear the Latin letters too.
     */
    public static Optional<String> localName(int place) {
        return printedAt(place).stream()
                .filter(printed -> printed != place && isLatinOrSign(printed))
                .mapToObj(printed -> Character.isLetter(printed) ? Character.toString(printed) : nameOfSign(printed))
                .findFirst();
    }

    /** The key that a shortcut means: the Latin letter at a place, or else the place, unless its letter is elsewhere. */
    static int meaningOf(int place) {
        int printed = printedAt(place).orElse(place);
        if (isLatinLetter(printed)) {
            return printed;
        }
        boolean hasMoved = isLatinLetter(place)
                && PLACES.chars().anyMatch(other -> printedAt(other).equals(OptionalInt.of(place)));
        return hasMoved ? GLFW_KEY_UNKNOWN : place;
    }

    /** In upper case. */
    private static OptionalInt printedAt(int place) {
        // Asking for the name of a key that the keyboard lacks is an error.
        String name = PLACES.indexOf(place) < 0 || glfwGetKeyScancode(place) < 0 ? null : glfwGetKeyName(place, 0);
        return name == null
                ? OptionalInt.empty()
                : name.codePoints().map(Character::toUpperCase).findFirst();
    }

    private static boolean isLatinLetter(int code) {
        return code >= GLFW_KEY_A && code <= GLFW_KEY_Z;
    }

    private static boolean isLatinOrSign(int character) {
        Character.UnicodeScript script = Character.UnicodeScript.of(character);
        return script == Character.UnicodeScript.LATIN || script == Character.UnicodeScript.COMMON;
    }

    /** In words, since a lone comma or colon is lost in a sentence. */
    private static String nameOfSign(int sign) {
        String name = Character.getName(sign);
        return name.charAt(0) + name.substring(1).toLowerCase(Locale.ROOT).replace("solidus", "slash");
    }
}
