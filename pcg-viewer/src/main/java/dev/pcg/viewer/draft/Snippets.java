package dev.pcg.viewer.draft;

import dev.pcg.Generator;
import dev.pcg.Recipe;
import dev.pcg.param.IntType;
import dev.pcg.param.NumberType;
import dev.pcg.param.Param;
import dev.pcg.param.RangeType;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** A draft as a command line or as Java. */
public final class Snippets {
    private static final Pattern BARE = Pattern.compile("[\\w./:-]+");

    /**
     * Double quotes do not stop {@code $ ` ! %} in one shell or another, nor bash from reading a backslash before a
     * quote or another backslash. PowerShell drops the quotes of a word with no space as it starts pcg.cmd, which
     * bares {@code & | < > ^} to cmd.exe and {@code * ?} to Java. Letters beyond ASCII depend on the console's code page.
     * A leading apostrophe is refused by pcg as a quote that cmd.exe left on.
     */
    private static final Pattern QUOTABLE = Pattern.compile("(?!'|.*\\\\(\\\\|$))[\\w./:\\\\ ,;'@#~+=()\\[\\]{}-]+");

    private Snippets() {}

    /** Empty if some text cannot be written so that bash, cmd.exe and PowerShell all pass it on unchanged. */
    public static Optional<String> command(Draft draft) {
        Map<String, String> flags = new LinkedHashMap<>();
        if (draft.file() != null) {
            flags.put("recipe", draft.file().toString());
        }
        flags.putAll(draft.settings());
        if (!flags.values().stream().allMatch(QUOTABLE.asMatchPredicate())) {
            return Optional.empty();
        }
        List<String> words = new ArrayList<>(
                List.of("pcg", Objects.requireNonNull(draft.generator()).id()));
        flags.forEach((name, text) ->
                words.add("--" + name + "=" + (BARE.matcher(text).matches() ? text : "\"" + text + "\"")));
        return Optional.of(String.join(" ", words));
    }

    public static String java(Draft draft, Recipe<?> recipe) {
        Generator<?> generator = recipe.generator();
        String instance = "new " + generator.getClass().getSimpleName() + "()";
        String seed = "Seed.of(" + literal(recipe.seed().toString()) + ")";
        String type = generator.type().getSimpleName();
        StringBuilder code = new StringBuilder("Recipe<" + type + "> recipe = ");
        code.append(
                draft.file() == null
                        ? "Recipe.of(" + instance + ", " + seed + ");\n"
                        : "RecipeFile.read(Path.of(" + literal(draft.file().toString()) + "), " + instance
                                + ").recipe().withSeed(" + seed + ");\n");
        if (draft.settings().containsKey(Draft.PRESET)) {
            code.append("recipe = recipe.preset(" + literal(draft.settings().get(Draft.PRESET)) + ");\n");
        }
        for (Param<?, ?> param : generator.params()) {
            String text = draft.settings().get(param.name());
            if (text != null) {
                String constant = constantOf(param, generator);
                boolean isNumber = (param.type() instanceof IntType
                                || param.type() instanceof RangeType
                                || param.type() instanceof NumberType)
                        && text.matches("(0|[1-9][0-9]*)(\\.[0-9]+)?");
                code.append(
                        isNumber
                                ? "recipe = recipe.with(" + constant + ", " + text + ");\n"
                                : "recipe = RecipeFile.withText(recipe, " + constant + ", " + literal(text) + ");\n");
            }
        }
        return code + type + " result = recipe.generate();\n";
    }

    private static String constantOf(Param<?, ?> param, Generator<?> generator) {
        String name = param.name().toUpperCase(Locale.ROOT).replace('-', '_');
        return Stream.of(generator.getClass().getFields())
                        .anyMatch(field -> field.getName().equals(name))
                ? generator.getClass().getSimpleName() + "." + name
                : "recipe.generator().params().get(" + generator.params().indexOf(param) + ")";
    }

    private static String literal(String text) {
        return "\""
                + text.replace("\\", "\\\\")
                        .replace("\"", "\\\"")
                        .replace("\n", "\\n")
                        .replace("\r", "\\r") + "\"";
    }
}
