package dev.pcg.internal;

import java.util.HashMap;
import java.util.Map;

/** Makes names that every importer takes: one word with no dots, and none twice. */
public final class UniqueNames {
    private static final int MOST_DIGITS = 9;

    /** Only for names that were asked for. Those that it numbered may be millions, and follow from these counts. */
    private final Map<String, Integer> uses = new HashMap<>();

    public String claim(String wanted) {
        String name = wordFor(wanted);
        Integer known = uses.get(name);
        int use = 1 + (known != null ? known : wasNumbered(name) ? 1 : 0);
        uses.put(name, use);
        while (use > 1) {
            name = name + "_" + use;
            use = uses.containsKey(name) ? uses.merge(name, 1, Integer::sum) : 1;
        }
        return name;
    }

    /** Whether a name such as {@code wall_3} has been given to a third {@code wall}. */
    private boolean wasNumbered(String name) {
        int cut = name.lastIndexOf('_');
        int digits = name.length() - cut - 1;
        if (cut < 0 || digits == 0 || digits > MOST_DIGITS || name.charAt(cut + 1) == '0') {
            return false;
        }
        int number = 0;
        for (int i = cut + 1; i < name.length(); i++) {
            if (!isDigit(name.charAt(i))) {
                return false;
            }
            number = 10 * number + name.charAt(i) - '0';
        }
        return number > 1 && number <= uses.getOrDefault(name.substring(0, cut), 0);
    }

    private static String wordFor(String wanted) {
        char[] letters = wanted.toCharArray();
        boolean isChanged = false;
        for (int i = 0; i < letters.length; i++) {
            char letter = letters[i];
            boolean isLetter = (letter >= 'a' && letter <= 'z') || (letter >= 'A' && letter <= 'Z');
            if (!isLetter && !isDigit(letter) && letter != '-' && letter != '_') {
                letters[i] = '_';
                isChanged = true;
            }
        }
        return wanted.isEmpty() ? "_" : isChanged ? new String(letters) : wanted;
    }

    private static boolean isDigit(char letter) {
        return letter >= '0' && letter <= '9';
    }
}
