package dev.pcg.cli.command;

import dev.pcg.data.BadInputException;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.jar.JarFile;

/** Users' own jars. They add commands, so they are taken out of the arguments before those are parsed. */
public final class Plugins {
    static final String OPTION = "--plugin";

    private Plugins() {}

    /** Removes each plugin option, and if there were any, returns a loader that sees those jars as well as pcg. */
    public static Optional<ClassLoader> take(List<String> args) throws IOException {
        List<URL> jars = new ArrayList<>();
        for (int i = 0; i < args.size(); ) {
            if (args.get(i).startsWith(OPTION + "=")) {
                jars.add(open(args.remove(i).substring(OPTION.length() + 1)));
            } else if (args.get(i).equals(OPTION) && i + 1 < args.size()) {
                args.remove(i);
                jars.add(open(args.remove(i)));
            } else {
                i++;
            }
        }
        return jars.isEmpty()
                ? Optional.empty()
                : Optional.of(new URLClassLoader(jars.toArray(new URL[0]), Plugins.class.getClassLoader()));
    }

    private static URL open(String name) throws IOException {
        // A class loader would pass over a missing or broken jar in silence.
        try {
            new JarFile(name).close();
        } catch (IOException unreadable) {
            throw new BadInputException(OPTION + ": " + name + " is not a jar file that can be read", unreadable);
        }
        return Path.of(name).toUri().toURL();
    }
}
