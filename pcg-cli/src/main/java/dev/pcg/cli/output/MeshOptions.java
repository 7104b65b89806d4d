package dev.pcg.cli.output;

import dev.pcg.Generator;
import dev.pcg.Meshable;
import dev.pcg.cli.command.Arguments;
import dev.pcg.data.Names;
import dev.pcg.io.Formats;
import dev.pcg.io.GlbFormat;
import dev.pcg.io.GlbOptions;
import dev.pcg.io.ObjFormat;
import dev.pcg.io.TargetEngine;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import picocli.CommandLine.Model.CommandSpec;

/** The flags that lay out a GLB or an OBJ. They belong to the export, so they change no recipe and no hash. */
public final class MeshOptions {
    private static final String TARGET = "--target";
    private static final String PARTS = "--keep-parts";
    private static final String SOLID_PROPS = "--solid-props";

    private MeshOptions() {}

    public static void addTo(CommandSpec spec, Generator<?> generator) {
        if (Meshable.class.isAssignableFrom(generator.type())) {
            addTo(spec);
        }
    }

    public static void addTo(CommandSpec spec) {
        spec.addOption(Arguments.option(
                        TARGET, "ENGINE", "Add colliders and levels of detail to a .glb, for godot, unity or unreal")
                .build());
        spec.addOption(
                Arguments.flag(PARTS, "Keep each piece of a .glb or .obj apart, though it takes more draw calls"));
        spec.addOption(Arguments.flag(
                SOLID_PROPS, "With --target, a dungeon's props collide too, though its navigation mesh ignores them"));
    }

    /** Refuses the flags if no file would show them. */
    public static void requireMeshAmong(List<String> outputs, Arguments arguments) {
        boolean hasGlb = outputs.stream().anyMatch(name -> Outputs.hasExtension(Path.of(name), "glb"));
        boolean hasObj = outputs.stream().anyMatch(name -> Outputs.hasExtension(Path.of(name), "obj"));
        arguments.refuseUnless(hasGlb, "is for GLB files; add -o NAME.glb", TARGET);
        arguments.refuseUnless(hasGlb || hasObj, "is for meshes; add -o NAME.glb or -o NAME.obj", PARTS);
        arguments.refuseUnless(arguments.has(TARGET), "is for colliders; add --target", SOLID_PROPS);
    }

    /** The formats, with the GLB and OBJ that the flags ask for. */
    public static Formats apply(Arguments arguments, Formats formats) {
        if (!arguments.has(TARGET) && !arguments.has(PARTS)) {
            return formats;
        }
        TargetEngine target = arguments.get(TARGET, MeshOptions::parse).orElse(TargetEngine.NONE);
        return formats.with(new GlbFormat(new GlbOptions(target, arguments.has(PARTS), arguments.has(SOLID_PROPS))))
                .with(new ObjFormat(arguments.has(PARTS)));
    }

    private static TargetEngine parse(String text) {
        return Names.find(
                "engine", Names.plain(text).toLowerCase(Locale.ROOT), List.of(TargetEngine.values()), Names::of);
    }
}
