package dev.pcg.portability;

import dev.pcg.Content;
import dev.pcg.GoldenRecipes;
import dev.pcg.Meshable;
import dev.pcg.Recipe;

/** What TeaVM compiles. It prints a line for each result: its key, a tab, and its digests. */
public final class WebProgram {
    private WebProgram() {}

    public static void main(String[] args) {
        GoldenRecipes.ofPresets().forEach(WebProgram::print);
        GoldenRecipes.themed().forEach(WebProgram::print);
        Scenarios.all().forEach((key, scenario) -> System.out.println(key + "\t" + scenario.get()));
    }

    private static void print(String key, Recipe<?> recipe) {
        Content content = recipe.generate();
        String geometry = content instanceof Meshable shape ? GoldenRecipes.geometryOf(shape.mesh()) : "-";
        System.out.println(key + "\t" + content.hash().substring(0, 16) + " " + geometry);
    }
}
