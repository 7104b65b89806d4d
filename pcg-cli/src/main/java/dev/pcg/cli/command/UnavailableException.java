package dev.pcg.cli.command;

import org.jspecify.annotations.Nullable;

/** What was asked for cannot be done on this machine, or with this file. The message says why. */
public final class UnavailableException extends RuntimeException {
    public UnavailableException(String message, @Nullable Throwable cause) {
        super(message, cause);
    }
}
