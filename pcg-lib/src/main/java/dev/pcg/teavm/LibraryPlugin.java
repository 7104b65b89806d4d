package dev.pcg.teavm;

import java.util.stream.Stream;
import org.teavm.backend.javascript.TeaVMJavaScriptHost;
import org.teavm.model.ClassHolder;
import org.teavm.model.Program;
import org.teavm.vm.spi.TeaVMHost;
import org.teavm.vm.spi.TeaVMPlugin;

/** Rewrites the library, JOML and Jackson while TeaVM compiles them. A game's own classes are left alone unless it lists them. */
public final class LibraryPlugin implements TeaVMPlugin {
    /** A property of the TeaVM build: more packages to treat alike, with commas between. */
    private static final String MORE_PACKAGES = "pcg.exactPackages";

    @Override
    public void install(TeaVMHost host) {
        String[] packages = ("dev.pcg,org.joml,com.fasterxml.jackson.core,"
                        + host.getProperties().getProperty(MORE_PACKAGES, ""))
                .split("[\\s,]+", -1);
        // WebAssembly has Java's arithmetic.
        boolean isJavaScript = host.getExtension(TeaVMJavaScriptHost.class) != null;
        host.add((type, context) -> {
            if (Stream.of(packages).anyMatch(name -> isIn(type, name))) {
                type.getMethods().stream()
                        .filter(method -> method.getProgram() != null)
                        .forEach(method -> rewrite(method.getProgram(), isIn(type, StandIns.PACKAGE), isJavaScript));
            }
        });
    }

    private static void rewrite(Program program, boolean isStandIn, boolean isJavaScript) {
        if (!isStandIn) {
            StandIns.insert(program);
        }
        if (!isStandIn && isJavaScript) {
            FloatArithmetic.round(program);
        }
        if (isJavaScript) {
            Brackets.keep(program);
        }
    }

    private static boolean isIn(ClassHolder type, String packageName) {
        return type.getName().startsWith(packageName + ".");
    }
}
