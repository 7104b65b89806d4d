package dev.pcg.cli.link;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.Opcodes;

class LinkerTest {
    @TempDir
    Path folder;

    @Test
    void lambdasAndRecordsDoAsTheyDid() throws Exception {
        List<Object> before = new Specimens().call();
        try (URLClassLoader linked = link(Specimens.class.getNestMembers())) {
            Object specimens =
                    linked.loadClass(Specimens.class.getName()).getConstructor().newInstance();
            List<?> after = (List<?>) ((Callable<?>) specimens).call();
            assertTrue(((Class<?>) before.get(0)).isHidden());
            assertFalse(((Class<?>) after.get(0)).isHidden());
            assertEquals(before.subList(1, before.size()), after.subList(1, after.size()));
        }
    }

    @Test
    void anOldClassGetsStackMapsThatPassTheVerifier() throws Exception {
        assertTrue(versionOf(Vector3d.class) < Opcodes.V1_6);
        try (URLClassLoader linked = link(Vector3d.class)) {
            Class<?> vector = linked.loadClass(Vector3d.class.getName());
            assertEquals(Opcodes.V1_8, versionOf(vector));
            assertEquals(
                    2.0,
                    vector.getMethod("y")
                            .invoke(vector.getConstructor(double.class).newInstance(2)));
        }
    }

    /** Links a jar of some classes, and returns a loader that finds those first. */
    private URLClassLoader link(Class<?>... types) throws Exception {
        Path jar = folder.resolve("a.jar");
        try (ZipOutputStream zip = new ZipOutputStream(Files.newOutputStream(jar))) {
            for (Class<?> type : types) {
                zip.putNextEntry(new ZipEntry(fileOf(type)));
                zip.write(bytesOf(type));
            }
        }
        Linker.main(new String[] {folder.toString()});
        URL rest = types[0].getProtectionDomain().getCodeSource().getLocation();
        return new URLClassLoader(new URL[] {jar.toUri().toURL(), rest}, ClassLoader.getPlatformClassLoader());
    }

    private static int versionOf(Class<?> type) throws Exception {
        return Linker.versionOf(new ClassReader(bytesOf(type)));
    }

    private static byte[] bytesOf(Class<?> type) throws Exception {
        try (var in = type.getResourceAsStream("/" + fileOf(type))) {
            return in.readAllBytes();
        }
    }

    private static String fileOf(Class<?> type) {
        return type.getName().replace('.', '/') + ".class";
    }
}
