package dev.pcg.io.obj;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.pcg.io.ObjWriter;
import dev.pcg.io.StagedFiles;
import dev.pcg.io.file.Companion;
import dev.pcg.mesh.Mesh;
import dev.pcg.mesh.Texture;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The MTL file beside an OBJ. Its first line is a checksum of the rest, by which a later export knows it unedited. */
public final class MaterialLibrary {
    private static final int MOST_BYTES = 1 << 24;

    private static final String NUMBER = "[0-9]{1,4}(?:\\.[0-9]{1,6})?";
    private static final String COLOUR = NUMBER + " " + NUMBER + " " + NUMBER;
    /** A material as the first release wrote it, which was without a checksum. */
    private static final Pattern EARLY_MATERIAL = Pattern.compile("newmtl \\S+\nKd (?<diffuse>" + COLOUR
            + ")\nKs (?<specular>" + NUMBER + ") \\k<specular> \\k<specular>\nKe (?<emission>" + COLOUR
            + ")\nNs (?<exponent>" + NUMBER + ")\nd 1\nillum 2\n");
    /** How far six decimals can leave a channel from a whole number of 255ths. */
    private static final double CHANNEL_ROUNDING = 2e-4;

    private MaterialLibrary() {}

    public static void write(Mesh mesh, Map<Texture, String> maps, Companion library, StagedFiles files)
            throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        ObjWriter.writeMaterials(mesh, maps, bytes);
        String materials = new String(bytes.toByteArray(), UTF_8);
        Optional<byte[]> existing = files.replacedBy(library, MOST_BYTES);
        if (existing.isPresent()) {
            // Git may have changed the line ends, which is no edit.
            String old = new String(existing.get(), UTF_8).replace("\r\n", "\n");
            if (!old.equals(materials) && !old.equals(withChecksum(old.substring(old.indexOf('\n') + 1)))) {
                if (!looksEarly(old)) {
                    throw library.inTheWay();
                }
                // Its form cannot rule out every edit.
                files.create(backupFor(library.file())).write(existing.get());
            }
        }
        files.create(library.file()).write(withChecksum(materials).getBytes(UTF_8));
    }

    private static String withChecksum(String materials) {
        return "# pcg checksum " + Companion.checksum(ByteBuffer.wrap(materials.getBytes(UTF_8))) + "\n" + materials;
    }

    private static boolean looksEarly(String text) {
        Matcher material = EARLY_MATERIAL.matcher(text);
        while (material.lookingAt() && looksUnedited(material)) {
            if (material.end() == text.length()) {
                return true;
            }
            material.region(material.end(), text.length());
        }
        return false;
    }

    /** Our colours are whole 255ths, which people type only as 0, 0.2 and so on; and one gloss gives both Ks and Ns. */
    private static boolean looksUnedited(Matcher material) {
        double gloss = Math.sqrt(Double.parseDouble(material.group("exponent")) / 1000);
        return Stream.of("diffuse", "specular", "emission")
                        .flatMap(name -> Stream.of(material.group(name).split(" ")))
                        .map(number -> 255 * Double.parseDouble(number))
                        .allMatch(channel -> Math.abs(channel - Math.rint(channel)) < CHANNEL_ROUNDING)
                && Stream.of(material.group("diffuse").split(" ")).anyMatch(number -> number.length() > "0.2".length())
                && Math.abs(255 * Double.parseDouble(material.group("specular")) - 128 * gloss) < 1;
    }

    private static Path backupFor(Path file) {
        for (int copy = 1; ; copy++) {
            Path backup = file.resolveSibling(file.getFileName() + (copy == 1 ? "" : "." + copy) + ".bak");
            if (!Files.exists(backup, LinkOption.NOFOLLOW_LINKS)) {
                return backup;
            }
        }
    }
}
