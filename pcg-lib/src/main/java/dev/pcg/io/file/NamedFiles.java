package dev.pcg.io.file;

import dev.pcg.data.BadInputException;
import dev.pcg.data.Names;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** The checks on a file that another file names. That one may come from anyone, and its user has not seen the name. */
public final class NamedFiles {
    private NamedFiles() {}

    /**
     * Merely to look for a file on another machine would call that machine, and Windows would offer it the user's login.
     * So a file may name only those of its own machine.
     */
    public static void requireLocal(String name, Path holder) {
        if (name.length() < 2 || !isSlash(name.charAt(0)) || !isSlash(name.charAt(1))) {
            return;
        }
        String share = String.valueOf(holder.toAbsolutePath().getRoot()).replace('\\', '/');
        if (!share.startsWith("//") || !name.replace('\\', '/').startsWith(share)) {
            throw new BadInputException(
                    Names.quote(name) + " is on another machine; copy it here, and name it by a relative path");
        }
    }

    /** Reading a device or a pipe could wait for ever, or take what was meant for another reader. */
    public static void requireNoDevice(Path file) {
        if (Files.exists(file) && !Files.isRegularFile(file) && !Files.isDirectory(file)) {
            throw new BadInputException("cannot read " + file + ": it is a device or a pipe, not a file");
        }
    }

    /** Whether a file is in a folder or below, once every link is followed. */
    public static boolean liesWithin(Path file, Path folder) throws IOException {
        return file.toRealPath().startsWith(folder.toRealPath());
    }

    private static boolean isSlash(char letter) {
        return letter == '/' || letter == '\\';
    }
}
