package dev.pcg.internal;

import java.text.Normalizer;

/** Normal forms of text. TeaVM has no {@link Normalizer}, so its plugin replaces these. */
public final class Unicode {
    private Unicode() {}

    public static String nfc(String text) {
        return Normalizer.normalize(text, Normalizer.Form.NFC);
    }

    public static String nfkc(String text) {
        return Normalizer.normalize(text, Normalizer.Form.NFKC);
    }
}
