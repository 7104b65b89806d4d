package dev.pcg.io.file;

import dev.pcg.data.BadInputException;
import dev.pcg.data.json.JsonReader;
import java.io.CharConversionException;
import java.io.IOException;
import java.nio.charset.CharacterCodingException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;

/** Words for what the file system reports only by the class of its exception. */
public final class FileFaults {
    public static final String NOT_UTF_8 = JsonReader.NOT_UTF_8;

    private FileFaults() {}

    public static String describe(IOException fault) {
        if (fault instanceof NoSuchFileException) {
            return "there is no such file or folder";
        }
        if (fault instanceof AccessDeniedException) {
            return "permission is denied";
        }
        if (fault instanceof FileAlreadyExistsException inTheWay) {
            return inTheWay.getFile() + " is a file, not a folder";
        }
        if (fault instanceof CharacterCodingException || fault instanceof CharConversionException) {
            return NOT_UTF_8;
        }
        return String.valueOf(fault instanceof FileSystemException system ? system.getReason() : fault.getMessage());
    }

    public static BadInputException unreadable(Object file, IOException fault) {
        return new BadInputException("cannot read " + file + ": " + describe(fault), fault);
    }
}
