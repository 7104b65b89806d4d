package dev.pcg.teavm.runtime;

import java.io.IOException;

public final class WebCharConversionException extends IOException {
    public WebCharConversionException(String message) {
        super(message);
    }
}
