package dev.pcg.internal;

import java.text.Normalizer;

/** Normal forms of text. TeaVM has no {@link Normalizer}, so its plugin replaces the two that need it. */
public final class Unicode {
    private Unicode() {}

    /** Such text is in every normal form, so it needs none of the tables, which take milliseconds to load. */
    public static boolean isAscii(String text) {
        for (int i = 0; i < text.length(); i++) {
            if (text.charAt(i) > Byte.MAX_VALUE) {
                return false;
            }
        }
        return true;
    }

    public static String nfc(String text) {
        return isAscii(text) ? text : Normalizer.normalize(text, Normalizer.Form.NFC);
    }

    public static String nfkc(String text) {
        return isAscii(text) ? text : Normalizer.normalize(text, Normalizer.Form.NFKC);
    }
}
