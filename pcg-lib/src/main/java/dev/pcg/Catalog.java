package dev.pcg;

import dev.pcg.data.BadInputException;
import dev.pcg.data.Names;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.ServiceLoader;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Function;

/** The generators that a class loader can see, in id order. */
public final class Catalog {
    private final List<String> ids;
    private final Function<String, Generator<?>> source;
    private final Map<String, Generator<?>> made = new TreeMap<>();

    private Catalog(List<String> ids, Function<String, Generator<?>> source) {
        this.ids = ids;
        this.source = source;
    }

    /** Just these generators. Each is asked for only when it is needed, which spares a program's start the rest. */
    public static Catalog of(Collection<String> ids, Function<String, Generator<?>> source) {
        return new Catalog(List.copyOf(new TreeSet<>(ids)), source);
    }

    /** The built-in generators, and any others beside them on the class or module path. */
    public static Catalog load() {
        return load(Catalog.class.getClassLoader());
    }

    public static Catalog load(ClassLoader loader) {
        Map<String, Generator<?>> byId = new TreeMap<>();
        for (Generator<?> generator : ServiceLoader.load(Generator.class, loader)) {
            if (byId.put(generator.id(), generator) != null) {
                throw new BadInputException("two generators have the id " + Names.quote(generator.id()));
            }
        }
        return of(byId.keySet(), id -> Objects.requireNonNull(byId.get(id)));
    }

    public List<String> ids() {
        return ids;
    }

    public List<Generator<?>> generators() {
        List<Generator<?>> generators = new ArrayList<>();
        for (String id : ids) {
            generators.add(get(id));
        }
        return List.copyOf(generators);
    }

    public synchronized Generator<?> get(String id) {
        return made.computeIfAbsent(Names.find("generator", id, ids, known -> known), source);
    }
}
