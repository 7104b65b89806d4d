package dev.pcg.data;

/** A fault in what the user gave. The message names the cause and is fit to show as it is. */
public class BadInputException extends IllegalArgumentException {
    public BadInputException(String message) {
        super(Names.printable(message));
    }

    public BadInputException(String message, Throwable cause) {
        super(Names.printable(message), cause);
    }
}
