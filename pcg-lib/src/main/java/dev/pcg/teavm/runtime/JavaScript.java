package dev.pcg.teavm.runtime;

import java.math.BigDecimal;
import org.teavm.interop.NoSideEffects;
import org.teavm.jso.JSBody;

/** What ECMAScript defines exactly, so that every browser agrees with a JVM. */
public final class JavaScript {
    private JavaScript() {}

    @NoSideEffects
    @JSBody(params = "x", script = "return Math.fround(x);")
    public static native float fround(float x);

    @JSBody(params = "text", script = "return text.normalize('NFC');")
    public static native String nfc(String text);

    @JSBody(params = "text", script = "return text.normalize('NFKC');")
    public static native String nfkc(String text);

    public static double doubleValue(BigDecimal number) {
        return parse(number.toString());
    }

    @JSBody(params = "text", script = "return Number(text);")
    private static native double parse(String text);
}
