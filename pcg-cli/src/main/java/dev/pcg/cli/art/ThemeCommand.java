package dev.pcg.cli.art;

import dev.pcg.Listener;
import dev.pcg.Seed;
import dev.pcg.cli.command.Arguments;
import dev.pcg.cli.command.Command;
import dev.pcg.cli.console.Terminal;
import dev.pcg.data.BadInputException;
import dev.pcg.data.Names;
import dev.pcg.io.JsonWriter;
import dev.pcg.io.RecipeFile;
import dev.pcg.io.StagedFiles;
import dev.pcg.level.theme.Palette;
import dev.pcg.level.theme.Theme;
import dev.pcg.level.theme.ThemeType;
import dev.pcg.mesh.Texture;
import dev.pcg.param.NumberType;
import dev.pcg.preview.MaterialSheet;
import dev.pcg.preview.Picture;
import dev.pcg.texture.TextureRecipe;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import picocli.CommandLine.Model.CommandSpec;

/** Copies or checks a theme, draws its materials, or writes their textures. */
public final class ThemeCommand implements Command {
    private static final String TEXTURES = "--textures";

    @Override
    public String name() {
        return "theme";
    }

    @Override
    public String summary() {
        return "Copy or check a level theme, draw its materials, or write its textures";
    }

    @Override
    public void describe(CommandSpec spec) {
        ThemeType type = new ThemeType();
        spec.addPositional(Arguments.word("THEME", "One of " + type.describe())
                .index("0")
                .required(true)
                .completionCandidates(type.choices())
                .build());
        spec.addOption(
                Arguments.outputs("Write the theme with every field (.json), or a sheet of its materials (.png)"));
        spec.addOption(Arguments.option(TEXTURES, "FOLDER", "Write each of its textures there, as PNG")
                .build());
        spec.addOption(Arguments.option("--seed", "S", "Any text or number, which varies the textures; default 1")
                .build());
        spec.usageMessage()
                .footer(
                        "  pcg theme crypt -o my-theme.json",
                        "  pcg theme my-theme.json -o materials.png",
                        "  pcg theme station --seed 7 --textures textures");
    }

    @Override
    public void run(Arguments arguments, Terminal terminal) throws IOException {
        String given = arguments.word(0).orElseThrow();
        ThemeType type = new ThemeType();
        Theme theme = type.namesFile(given) ? RecipeFile.load(type, Path.of(given)) : type.parse(given);
        Palette palette = theme.palette(arguments.get("--seed", Seed::of).orElse(Seed.of(1)));
        List<Path> outputs = arguments.all("-o").stream().map(Path::of).toList();
        Optional<Path> folder = arguments.get(TEXTURES, Path::of);
        if (outputs.isEmpty() && folder.isEmpty()) {
            terminal.printJson(theme::write);
            return;
        }
        outputs.forEach(ThemeCommand::checkOutput);
        try (StagedFiles files = new StagedFiles(Listener.NONE)) {
            for (Path output : outputs) {
                if (endsIn(output, ".json")) {
                    files.create(output).write(JsonWriter.bytes(JsonWriter.Layout.INDENTED, theme::write));
                } else {
                    sheet(theme, palette).writePng(files.create(output));
                }
            }
            if (folder.isPresent()) {
                writeTextures(theme, palette, folder.get(), files);
            }
            files.commit();
        }
    }

    private static void checkOutput(Path file) {
        if (!endsIn(file, ".json") && !endsIn(file, ".png")) {
            throw new BadInputException("-o: " + file + " must end in .json or .png");
        }
        // A theme's file is edited by hand, so a copy never replaces one.
        if (endsIn(file, ".json") && Files.exists(file)) {
            throw new BadInputException("-o: " + file + " is there already; delete it, or choose another name");
        }
        StagedFiles.checkWritable(file);
    }

    private static boolean endsIn(Path file, String extension) {
        return file.toString().toLowerCase(Locale.ROOT).endsWith(extension);
    }

    private static Picture sheet(Theme theme, Palette palette) {
        return MaterialSheet.of(
                theme.name(),
                theme.slots().stream()
                        .map(slot -> new MaterialSheet.Swatch(
                                caption(slot, theme.recipe(slot).orElseThrow()), palette.material(slot)))
                        .toList());
    }

    private static String caption(String slot, TextureRecipe recipe) {
        return slot + ": " + Names.of(recipe.pattern()) + ", " + NumberType.text(recipe.get(TextureRecipe.REPEAT))
                + " m, " + recipe.get(TextureRecipe.PIXELS) + " pixels";
    }

    private static void writeTextures(Theme theme, Palette palette, Path folder, StagedFiles files) throws IOException {
        List<Texture> textures = theme.slots().stream()
                .flatMap(slot -> palette.material(slot).maps().all().stream())
                .distinct()
                .toList();
        List<byte[]> pngs = Texture.pngsOf(textures);
        for (int i = 0; i < textures.size(); i++) {
            files.create(folder.resolve(textures.get(i).name() + ".png")).write(pngs.get(i));
        }
    }
}
