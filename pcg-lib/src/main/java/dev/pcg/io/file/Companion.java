package dev.pcg.io.file;

import dev.pcg.ContentHash;
import dev.pcg.data.BadInputException;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.Optional;

/**
 * A file that goes with another, as an MTL goes with its OBJ. The user has not named it, so it may replace only a file
 * that pcg wrote and nobody has edited. To know those again, a format writes a {@link #checksum} into them.
 *
 * @param owner the file that the user named
 */
public record Companion(Path file, Path owner) {
    private static final int CHECKSUM_DIGITS = 16;

    /** The companion with the given name, in its owner's folder. */
    public static Companion beside(Path owner, String name) {
        return new Companion(owner.resolveSibling(name), owner);
    }

    /** Hex digits, always as many, that change with any edit of the remaining bytes. */
    public static String checksum(ByteBuffer bytes) {
        return ContentHash.of(out -> out.bytes(bytes)).substring(0, CHECKSUM_DIGITS);
    }

    /** What is there now. Anything that cannot be ours, such as a file of over so many bytes, is refused unread. */
    public Optional<byte[]> existing(long mostBytes) {
        if (!Files.exists(file, LinkOption.NOFOLLOW_LINKS)) {
            return Optional.empty();
        }
        try {
            if (!Files.isRegularFile(file) || Files.size(file) > mostBytes) {
                throw inTheWay();
            }
            return Optional.of(Files.readAllBytes(file));
        } catch (IOException fault) {
            throw FileFaults.unreadable(file, fault);
        }
    }

    /** The fault to throw for a file that must not be replaced. */
    public BadInputException inTheWay() {
        return new BadInputException("cannot write " + owner + ": it would replace " + file
                + ", which pcg did not write or which was edited since; move or delete that, or choose another name");
    }
}
