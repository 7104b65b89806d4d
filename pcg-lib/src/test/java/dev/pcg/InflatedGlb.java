package dev.pcg;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.zip.InflaterInputStream;

/** Takes out of a GLB all that depends on the build of zlib, as the seed promise covers only an image's pixels. */
final class InflatedGlb {
    private static final String PNG_START = "\u0089PNG\r\n\u001A\n";
    private static final int JSON_START = 20;

    private InflatedGlb() {}

    /** The JSON without its offsets, the geometry, and then the rows of each image. Those lie last in our files. */
    static byte[] of(byte[] glb) throws IOException {
        String text = new String(glb, ISO_8859_1);
        int image = text.indexOf(PNG_START);
        if (image < 0) {
            return glb;
        }
        ByteBuffer numbers = ByteBuffer.wrap(glb);
        int binary = JSON_START + Integer.reverseBytes(numbers.getInt(12)) + 8;
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        out.write(text.substring(JSON_START, binary - 8)
                .replaceAll("\"byte(Offset|Length)\":\\d+", "")
                .strip()
                .getBytes(ISO_8859_1));
        out.write(glb, binary, image - binary);
        for (; image >= 0; image = text.indexOf(PNG_START, image + 1)) {
            int rows = text.indexOf("IDAT", image) + 4;
            try (InflaterInputStream in =
                    new InflaterInputStream(new ByteArrayInputStream(glb, rows, numbers.getInt(rows - 8)))) {
                in.transferTo(out);
            }
        }
        return out.toByteArray();
    }
}
