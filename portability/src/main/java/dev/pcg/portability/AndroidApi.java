package dev.pcg.portability;

import com.android.tools.r8.ByteDataView;
import com.android.tools.r8.CompilationFailedException;
import com.android.tools.r8.D8;
import com.android.tools.r8.D8Command;
import com.android.tools.r8.DexIndexedConsumer;
import com.android.tools.r8.Diagnostic;
import com.android.tools.r8.DiagnosticsHandler;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.codehaus.mojo.animal_sniffer.Clazz;
import org.codehaus.mojo.animal_sniffer.SignatureChecker;
import org.jf.dexlib2.dexbacked.DexBackedDexFile;
import org.jf.dexlib2.iface.ClassDef;
import org.jf.dexlib2.iface.Method;
import org.jf.dexlib2.iface.MethodImplementation;
import org.jf.dexlib2.iface.instruction.Instruction;
import org.jf.dexlib2.iface.instruction.ReferenceInstruction;
import org.jf.dexlib2.iface.reference.FieldReference;
import org.jf.dexlib2.iface.reference.MethodReference;
import org.jf.dexlib2.iface.reference.Reference;
import org.jf.dexlib2.iface.reference.TypeReference;

/**
 * Finds what a program needs that Android lacks. It looks at the dex and not at the jars, as D8 rewrites records,
 * lambdas and many newer calls into code that older devices run.
 */
final class AndroidApi {
    static final int LEVEL = 26;

    /** D8 warns at length of the Kotlin metadata in JOML. Errors still stop it. */
    private static final DiagnosticsHandler QUIET = new DiagnosticsHandler() {
        @Override
        public void warning(Diagnostic warning) {}

        @Override
        public void info(Diagnostic info) {}
    };

    private final Map<String, Clazz> known;
    private final List<ClassDef> program = Collections.synchronizedList(new ArrayList<>());

    /** One class's use of something that neither Android nor the program has. */
    record Gap(String user, String missing) implements Comparable<Gap> {
        @Override
        public int compareTo(Gap other) {
            return toString().compareTo(other.toString());
        }

        @Override
        public String toString() {
            return user + " needs " + missing;
        }
    }

    AndroidApi(Path signatures, List<Path> jars) throws IOException, CompilationFailedException {
        try (InputStream in = Files.newInputStream(signatures)) {
            known = new HashMap<>(SignatureChecker.loadClasses(in));
        }
        D8.run(D8Command.builder(QUIET)
                .addProgramFiles(jars)
                .setMinApiLevel(LEVEL)
                .setProgramConsumer(new DexIndexedConsumer.ForwardingConsumer(null) {
                    @Override
                    public void accept(int index, ByteDataView dex, Set<String> types, DiagnosticsHandler handler) {
                        program.addAll(new DexBackedDexFile(null, dex.copyByteData()).getClasses());
                    }
                })
                .build());
        program.forEach(this::learn);
    }

    int classCount() {
        return program.size();
    }

    SortedSet<Gap> gaps() {
        SortedSet<Gap> gaps = new TreeSet<>();
        for (ClassDef type : program) {
            // What D8 makes for a lambda counts as the class that holds it.
            String user = nameOf(type.getType()).replaceFirst("\\$.*", "").replace('/', '.');
            List<String> types = new ArrayList<>(type.getInterfaces());
            types.add(type.getSuperclass());
            for (Method method : type.getMethods()) {
                MethodImplementation code = method.getImplementation();
                if (code == null) {
                    continue;
                }
                code.getTryBlocks()
                        .forEach(block -> block.getExceptionHandlers().stream()
                                .filter(handler -> handler.getExceptionType() != null)
                                .forEach(handler -> types.add(handler.getExceptionType())));
                for (Instruction instruction : code.getInstructions()) {
                    Reference used = instruction instanceof ReferenceInstruction it ? it.getReference() : null;
                    if (used instanceof TypeReference reference) {
                        types.add(reference.getType());
                    } else if (used instanceof MethodReference call
                            && !has(call.getDefiningClass(), signatureOf(call))) {
                        gaps.add(new Gap(user, nameOf(call.getDefiningClass()) + "." + signatureOf(call)));
                    } else if (used instanceof FieldReference field
                            && !has(field.getDefiningClass(), signatureOf(field))) {
                        gaps.add(new Gap(user, nameOf(field.getDefiningClass()) + "." + field.getName()));
                    }
                }
            }
            types.stream()
                    .map(name -> name.replace("[", ""))
                    .filter(name -> name.startsWith("L") && !known.containsKey(nameOf(name)))
                    .forEach(name -> gaps.add(new Gap(user, nameOf(name))));
        }
        return gaps;
    }

    private void learn(ClassDef type) {
        Set<String> members = new HashSet<>();
        type.getMethods().forEach(method -> members.add(signatureOf(method)));
        type.getFields().forEach(field -> members.add(signatureOf(field)));
        String name = nameOf(type.getType());
        String[] interfaces =
                type.getInterfaces().stream().map(AndroidApi::nameOf).toArray(String[]::new);
        known.put(name, new Clazz(name, members, nameOf(type.getSuperclass()), interfaces));
    }

    private boolean has(String descriptor, String member) {
        return declaresOrInherits(descriptor.startsWith("[") ? "java/lang/Object" : nameOf(descriptor), member);
    }

    private boolean declaresOrInherits(String name, String member) {
        Clazz type = known.get(name);
        if (type == null || type.getSignatures().contains(member)) {
            return type != null;
        }
        return !member.startsWith("<init>")
                && Stream.concat(Stream.ofNullable(type.getSuperClass()), Stream.of(type.getSuperInterfaces()))
                        .anyMatch(parent -> declaresOrInherits(parent, member));
    }

    private static String signatureOf(MethodReference method) {
        return method.getName() + "(" + String.join("", method.getParameterTypes()) + ")" + method.getReturnType();
    }

    private static String signatureOf(FieldReference field) {
        return field.getName() + "#" + field.getType();
    }

    private static String nameOf(String descriptor) {
        return descriptor.substring(1, descriptor.length() - 1);
    }
}
