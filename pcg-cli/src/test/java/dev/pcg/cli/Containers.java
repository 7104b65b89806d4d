package dev.pcg.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.UnaryOperator;
import java.util.zip.ZipEntry;
import java.util.zip.ZipInputStream;
import java.util.zip.ZipOutputStream;

/** Takes GLB files and zip archives apart and puts them together, so that damage gets past their lengths and checksums. */
final class Containers {
    private static final int GLB_JSON_START = 20;
    private static final int GLB_LENGTH_AT = 8;
    private static final int GLB_JSON_LENGTH_AT = 12;

    private Containers() {}

    static byte[] withJsonOfGlb(byte[] glb, UnaryOperator<byte[]> change) {
        int end = GLB_JSON_START
                + ByteBuffer.wrap(glb).order(ByteOrder.LITTLE_ENDIAN).getInt(GLB_JSON_LENGTH_AT);
        byte[] json = change.apply(Arrays.copyOfRange(glb, GLB_JSON_START, end));
        byte[] padding = " ".repeat(-json.length & 3).getBytes(UTF_8);
        ByteBuffer file = ByteBuffer.allocate(GLB_JSON_START + json.length + padding.length + glb.length - end)
                .order(ByteOrder.LITTLE_ENDIAN);
        file.put(glb, 0, GLB_JSON_START).put(json).put(padding).put(glb, end, glb.length - end);
        return file.putInt(GLB_LENGTH_AT, file.capacity())
                .putInt(GLB_JSON_LENGTH_AT, json.length + padding.length)
                .array();
    }

    static byte[] withPartOfZip(byte[] zip, String name, UnaryOperator<byte[]> change) {
        Map<String, byte[]> parts = unzip(zip);
        parts.put(name, change.apply(parts.get(name)));
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ZipOutputStream out = new ZipOutputStream(bytes)) {
            for (Map.Entry<String, byte[]> part : parts.entrySet()) {
                out.putNextEntry(new ZipEntry(part.getKey()));
                out.write(part.getValue());
            }
        } catch (IOException fault) {
            throw new UncheckedIOException(fault);
        }
        return bytes.toByteArray();
    }

    /** By their names, in order. */
    static Map<String, byte[]> unzip(byte[] archive) {
        Map<String, byte[]> files = new TreeMap<>();
        try (ZipInputStream zip = new ZipInputStream(new ByteArrayInputStream(archive))) {
            for (ZipEntry entry = zip.getNextEntry(); entry != null; entry = zip.getNextEntry()) {
                files.put(entry.getName(), zip.readAllBytes());
            }
        } catch (IOException fault) {
            throw new UncheckedIOException(fault);
        }
        return files;
    }
}
