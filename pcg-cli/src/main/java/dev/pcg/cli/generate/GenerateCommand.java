package dev.pcg.cli.generate;

import dev.pcg.Catalog;
import dev.pcg.Content;
import dev.pcg.Generator;
import dev.pcg.Listener;
import dev.pcg.Recipe;
import dev.pcg.batch.Batch;
import dev.pcg.batch.SeedRange;
import dev.pcg.cli.command.Arguments;
import dev.pcg.cli.command.Command;
import dev.pcg.cli.command.RecipeOptions;
import dev.pcg.cli.console.ProgressDisplay;
import dev.pcg.cli.console.Terminal;
import dev.pcg.cli.output.MeshOptions;
import dev.pcg.cli.output.ModelNotices;
import dev.pcg.cli.output.Outputs;
import dev.pcg.cli.output.Printout;
import dev.pcg.cli.output.Selection;
import dev.pcg.cli.output.TileOptions;
import dev.pcg.director.Director;
import dev.pcg.io.Formats;
import dev.pcg.io.RecipeFile;
import dev.pcg.item.ItemRoll;
import dev.pcg.level.Level;
import dev.pcg.preview.Picture;
import java.io.File;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import picocli.CommandLine.Model.CommandSpec;

/** Runs one generator, for one seed or a range. */
public record GenerateCommand(String name, Catalog catalog, Formats formats) implements Command {
    @Override
    public String summary() {
        return catalog.get(name).summary();
    }

    @Override
    public void describe(CommandSpec spec) {
        describe(spec, flag -> true);
    }

    @Override
    public void describe(CommandSpec spec, List<String> words) {
        describe(spec, RecipeOptions.among(words));
    }

    private void describe(CommandSpec spec, Predicate<String> isWanted) {
        Generator<?> generator = catalog.get(name);
        List<String> extensions = formats.extensionsFor(generator);
        Selection.addOptionsTo(spec);
        RecipeOptions.addSourcesTo(spec, generator);
        spec.addOption(
                Arguments.outputs(
                        "Write a file: ." + String.join(", .", extensions)
                                + ". {seed} and {nth} in its name are replaced. With no file, or -o -, the result goes to standard output"));
        Printout.addOptionsTo(spec, extensions);
        if (Picture.exists(generator.type())) {
            spec.addOption(Arguments.option("--sheet", "FILE.png", "Draw all the seeds on one contact sheet")
                    .type(File.class)
                    .build());
        }
        MeshOptions.addTo(spec, generator);
        TileOptions.addTo(spec, generator);
        spec.addOption(Arguments.threads());
        if (generator.type() == ItemRoll.class) {
            spec.addOption(Arguments.flag("--card", "Print a tooltip card, in colour on a terminal, in place of JSON"));
        }
        if (Level.class.isAssignableFrom(generator.type())) {
            spec.addOption(Arguments.flag(
                    "--populate", "Keep only the spawns that the director chooses for an average player"));
        }
        RecipeOptions.addParamsTo(spec, generator.params(), isWanted);
        String start = "  pcg " + name();
        String preset = generator.presets().isEmpty()
                ? ""
                : " --preset " + generator.presetNames().get(0);
        String richest = extensions.contains("obj") ? "obj" : "json";
        spec.usageMessage()
                .footer(
                        start + " --seed 42 -o out.json" + (extensions.contains("png") ? " -o out.png" : ""),
                        start + preset + " --seeds 1..100 -o \"many/{seed}." + richest + "\"",
                        start + " --recipe out.json -o again." + richest);
    }

    @Override
    public void run(Arguments arguments, Terminal terminal) throws IOException {
        int threads = arguments.threadCount();
        RecipeFile<?> source = RecipeOptions.read(arguments, catalog.get(name));
        Selection selection = Selection.of(source.recipe(), arguments);
        Printout printout = Printout.of(arguments, formats, selection, terminal);
        List<String> files = Printout.filesIn(arguments);
        List<String> names = new ArrayList<>(files);
        names.addAll(printout.names());
        TileOptions.requireMapAmong(names, arguments);
        MeshOptions.requireMeshAmong(names, arguments);
        Formats styled = TileOptions.apply(arguments, MeshOptions.apply(arguments, formats), terminal);
        Outputs outputs = new Outputs(files, arguments.text("--sheet"), styled, selection, source.inputs());
        source.notices().forEach(terminal::say);
        ModelNotices.of(source.recipe(), names, arguments).forEach(terminal::say);
        if (!arguments.has("--seeds") && !source.hasSeed()) {
            terminal.say("seed " + source.recipe().seed());
        }
        boolean populates = arguments.has("--populate");
        boolean prints = printout.form() != Printout.Form.NOTHING;
        try (ProgressDisplay display = new ProgressDisplay(terminal, selection.count(), prints);
                Delivery delivery = new Delivery(selection, outputs, printout, terminal, display)) {
            delivery.open();
            // One result is a batch too, so that a planet keeps to the threads given.
            Batch.run(
                    new SeedRange(0, selection.count() - 1),
                    threads,
                    index -> delivery.deliver(index, make(selection.recipeAt(index), populates, display)),
                    delivery::collect);
            delivery.finish(name()
                    + arguments.text("--preset").map(preset -> ", " + preset).orElse(""));
        }
    }

    private static Content make(Recipe<?> recipe, boolean populates, Listener listener) {
        Content content = recipe.generate(listener);
        return populates && content instanceof Level level
                ? Director.ADAPTIVE.populate(level).applyTo(level)
                : content;
    }
}
