package dev.pcg.cli.console;

import java.io.IOException;

/** Whoever read the results has stopped, as {@code head} does when it has seen enough. That needs no remark. */
public final class ClosedPipeException extends RuntimeException {
    ClosedPipeException(IOException cause) {
        super(cause);
    }
}
