package dev.pcg.io.tiled;

import dev.pcg.data.BadInputException;
import dev.pcg.data.Names;
import dev.pcg.internal.Bytes;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.IntBuffer;
import java.util.Arrays;
import java.util.Base64;
import java.util.List;
import java.util.StringTokenizer;
import java.util.function.IntUnaryOperator;
import java.util.zip.GZIPInputStream;
import java.util.zip.InflaterInputStream;

/** The global tile ids in a {@code data} or {@code chunk} element, in each form that Tiled saves. */
final class LayerData {
    private static final double LARGEST_GID = 0xFFFFFFFFL;

    private LayerData() {}

    /** Reads {@code count} ids from an element, in the encoding that {@code data} names. */
    static int[] read(Element data, Element holder, int count) {
        int[] gids = switch (data.get("encoding")) {
            case "" -> holder.all("tile").stream().mapToInt(LayerData::gidOf).toArray();
            case "csv" -> readCsv(holder, count);
            case "base64" -> readBase64(data.get("compression"), holder, count);
            default -> throw data.error(Names.unknown("encoding", data.get("encoding"), List.of("csv", "base64")));
        };
        if (gids.length != count) {
            throw holder.error("this layer should have " + count + " tiles, but has "
                    + (gids.length > count ? "more" : gids.length));
        }
        return gids;
    }

    /** That of a tile or an object, or 0. */
    static int gidOf(Element element) {
        return element.has("gid") ? (int) (long) element.toNumber("gid", element.get("gid"), LARGEST_GID) : 0;
    }

    /** Appends one row as CSV. */
    static void writeRow(StringBuilder out, int width, IntUnaryOperator gidAt, boolean isLast) {
        for (int x = 0; x < width; x++) {
            out.append(Integer.toUnsignedLong(gidAt.applyAsInt(x))).append(',');
        }
        out.setLength(out.length() - (isLast ? 1 : 0));
        out.append('\n');
    }

    private static int[] readCsv(Element holder, int count) {
        int[] gids = new int[count + 1];
        int found = 0;
        StringTokenizer numbers = new StringTokenizer(holder.text, ", \t\r\n");
        while (numbers.hasMoreTokens() && found <= count) {
            String digits = numbers.nextToken();
            try {
                gids[found++] = Integer.parseUnsignedInt(digits);
            } catch (NumberFormatException unreadable) {
                throw holder.error(Names.quote(digits) + " is not a tile's number");
            }
        }
        return Arrays.copyOf(gids, found);
    }

    private static int[] readBase64(String compression, Element holder, int count) {
        try (InputStream in = unpacked(compression, holder)) {
            IntBuffer numbers = ByteBuffer.wrap(Bytes.readAtMost(in, Integer.BYTES * (count + 1)))
                    .order(ByteOrder.LITTLE_ENDIAN)
                    .asIntBuffer();
            int[] gids = new int[numbers.remaining()];
            numbers.get(gids);
            return gids;
        } catch (BadInputException refused) {
            throw refused;
        } catch (IOException | IllegalArgumentException damaged) {
            throw holder.error("this layer's data is damaged: " + damaged.getMessage());
        }
    }

    private static InputStream unpacked(String compression, Element holder) throws IOException {
        InputStream bytes = new ByteArrayInputStream(Base64.getMimeDecoder().decode(holder.text));
        return switch (compression) {
            case "" -> bytes;
            case "zlib" -> new InflaterInputStream(bytes);
            case "gzip" -> new GZIPInputStream(bytes);
            default ->
                throw holder.error("layers compressed with " + Names.quote(compression)
                        + " cannot be read; in Tiled's Map Properties, set Tile Layer Format to CSV or zlib");
        };
    }
}
