package dev.pcg.internal;

import java.util.HashMap;
import java.util.Map;

/** Makes names that every importer takes: one word with no dots, and none twice. */
public final class UniqueNames {
    private final Map<String, Integer> uses = new HashMap<>();

    public String claim(String wanted) {
        StringBuilder word = new StringBuilder(wanted.isEmpty() ? "_" : wanted);
        for (int i = 0; i < word.length(); i++) {
            char letter = word.charAt(i);
            if (letter >= 128 || !(Character.isLetterOrDigit(letter) || letter == '-')) {
                word.setCharAt(i, '_');
            }
        }
        String name = word.toString();
        int use = uses.merge(name, 1, Integer::sum);
        return use == 1 ? name : claim(name + "_" + use);
    }
}
