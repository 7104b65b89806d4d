package dev.pcg.cli.link;

import java.io.BufferedOutputStream;
import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.time.LocalDateTime;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.zip.CRC32;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import java.util.zip.ZipOutputStream;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.MethodNode;

/**
 * Does once, in a folder of jars, what Java would otherwise do at every start, even with an archive of classes. It makes
 * each lambda's class and each record's {@code equals} and {@code hashCode}. And it gives classes from before Java 6 the
 * stack maps without which they cannot be verified as they are archived.
 */
public final class Linker {
    private static final String CLASS = ".class";
    private static final int VERSION_OFFSET = 6;
    /** Any date will do that is the same at every build. */
    private static final LocalDateTime DATE = LocalDateTime.of(2000, 1, 1, 0, 0);

    private Linker() {}

    /** Takes the folder. The class path must have other copies of its jars. */
    public static void main(String[] args) throws IOException {
        List<Path> jars = new ArrayList<>();
        try (DirectoryStream<Path> found = Files.newDirectoryStream(Path.of(args[0]), "*.jar")) {
            found.forEach(jars::add);
        }
        for (Path jar : jars) {
            Map<String, byte[]> files = read(jar);
            if (link(files)) {
                Path draft = Path.of(jar + ".part");
                write(files, draft);
                Files.move(draft, jar, StandardCopyOption.REPLACE_EXISTING);
            }
        }
    }

    /** Changes the files of one jar, and says whether there was anything to change. */
    private static boolean link(Map<String, byte[]> files) {
        Map<String, ClassNode> changed = new LinkedHashMap<>();
        files.forEach((name, bytes) -> {
            if (name.endsWith(CLASS) && !name.startsWith("META-INF/")) {
                ClassReader reader = new ClassReader(bytes);
                int version = versionOf(reader);
                if (version < Opcodes.V1_6 || version >= Opcodes.V17) {
                    ClassNode type = new ClassNode();
                    reader.accept(type, 0);
                    changed.put(type.name, type);
                }
            }
        });
        List<ClassNode> types = new ArrayList<>(changed.values());
        for (ClassNode type : changed.values()) {
            String nest = Objects.requireNonNullElse(type.nestHostClass, type.name);
            types.addAll(linkCalls(type, Objects.requireNonNull(changed.get(nest), nest)));
        }
        types.forEach(type -> files.put(type.name + CLASS, bytesOf(type)));
        return !types.isEmpty();
    }

    static int versionOf(ClassReader reader) {
        return reader.readUnsignedShort(VERSION_OFFSET);
    }

    /** Returns the classes of its lambdas, which join its nest so that they may call its private methods. */
    private static List<ClassNode> linkCalls(ClassNode type, ClassNode nest) {
        List<ClassNode> made = new ArrayList<>();
        for (MethodNode method : type.methods) {
            // The names of variables only serve a debugger, and every start pays for the archive's size.
            method.localVariables = null;
            for (AbstractInsnNode step : method.instructions.toArray()) {
                if (step instanceof InvokeDynamicInsnNode call) {
                    if (LambdaClass.canReplace(call)) {
                        LambdaClass lambda = new LambdaClass(type.name + "$$Lambda" + made.size(), call);
                        made.add(lambda.memberOf(nest));
                        method.instructions.set(call, lambda.instance());
                    } else if (RecordMethods.canReplace(call)) {
                        RecordMethods.rewrite(method, call);
                        break;
                    }
                }
            }
        }
        return made;
    }

    private static byte[] bytesOf(ClassNode type) {
        boolean lacksStackMaps = (type.version & 0xFFFF) < Opcodes.V1_6;
        if (lacksStackMaps) {
            type.version = Opcodes.V1_8;
        }
        ClassWriter writer = new ClassWriter(lacksStackMaps ? ClassWriter.COMPUTE_FRAMES : ClassWriter.COMPUTE_MAXS);
        type.accept(writer);
        return writer.toByteArray();
    }

    private static Map<String, byte[]> read(Path jar) throws IOException {
        Map<String, byte[]> files = new LinkedHashMap<>();
        try (ZipFile zip = new ZipFile(jar.toFile())) {
            for (ZipEntry entry : Collections.list(zip.entries())) {
                files.put(entry.getName(), zip.getInputStream(entry).readAllBytes());
            }
        }
        return files;
    }

    /** Nothing is compressed, so no start has to inflate a font or a table. */
    private static void write(Map<String, byte[]> files, Path jar) throws IOException {
        try (ZipOutputStream zip = new ZipOutputStream(new BufferedOutputStream(Files.newOutputStream(jar)))) {
            zip.setComment("The pcg project changed the bytecode of these classes, so that they load sooner.");
            zip.setMethod(ZipOutputStream.STORED);
            for (Map.Entry<String, byte[]> file : files.entrySet()) {
                CRC32 checksum = new CRC32();
                checksum.update(file.getValue());
                ZipEntry entry = new ZipEntry(file.getKey());
                entry.setTimeLocal(DATE);
                entry.setSize(file.getValue().length);
                entry.setCrc(checksum.getValue());
                zip.putNextEntry(entry);
                zip.write(file.getValue());
            }
        }
    }
}
