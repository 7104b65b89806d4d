package dev.pcg.game.engine.render;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.lwjgl.opengl.GL33C.GL_FLOAT;
import static org.lwjgl.opengl.GL33C.GL_RGBA;
import static org.lwjgl.opengl.GL33C.GL_RGBA32F;
import static org.lwjgl.opengl.GL33C.glReadPixels;

import dev.pcg.gl.Graphics;
import dev.pcg.gl.Window;
import dev.pcg.gl.render.Passes;
import dev.pcg.gl.render.RenderTarget;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Mesa forgives calls that GLSL leaves undefined, so a picture cannot show them. They are looked for in the text. */
class ShaderSourcesTest {
    private static final Pattern PARTIAL_CALL = Pattern.compile(
            "\\b(smoothstep|pow|sqrt|inversesqrt|log2?|asin|acosh?|atanh?)\\s*\\((?:(-?[\\d.]+), (-?[\\d.]+),)?");

    @ParameterizedTest
    @ValueSource(strings = {"pcg-gl", "pcg-viewer", "game"})
    void noShaderMakesACallThatMayBeUndefined(String module) throws IOException {
        try (Stream<Path> files = Files.walk(Path.of("..", module, "src/main/resources/shaders"))) {
            List<Path> shaders = files.filter(file -> Files.isRegularFile(file) && !file.endsWith("guarded.glsl"))
                    .toList();
            assertFalse(shaders.isEmpty());
            for (Path shader : shaders) {
                assertEquals(List.of(), riskyCalls(Files.readString(shader)), shader + " should use guarded.glsl");
            }
        }
    }

    @Test
    void onlyEdgesThatPlainlyRiseAreLetThrough() {
        assertEquals(
                List.of("smoothstep(0.7, 0.2,", "smoothstep(1.0, 1.0,", "smoothstep(", "pow(", "asin("),
                riskyCalls("smoothstep(-0.1, 0.2, x) smoothstep(0.7, 0.2, x) smoothstep(1.0, 1.0, x)"
                        + " smoothstep(far, near, x) pow(x, 2.0) power(x, 2.0) asin(ray.y)"));
    }

    @Test
    void theGuardedFunctionsGiveTheLimitWhereTheOthersAreUndefined() {
        try (Window window = Graphics.headless(400, 400);
                Passes passes = new Passes();
                RenderTarget surface = new RenderTarget(GL_RGBA32F).resize(3, 1)) {
            surface.begin(null);
            passes.cover(passes.shader("cover", "limits"));
            float[] found = new float[12];
            glReadPixels(0, 0, 3, 1, GL_RGBA, GL_FLOAT, found);
            assertArrayEquals(
                    new float[] {0.84375f, 0.15625f, 0, 1, 0, 8, 0, 3, (float) Math.PI / 2, 0, 0, 0}, found, 1e-4f);
            assertEquals(List.of(), window.takeErrors());
        }
    }

    private static List<String> riskyCalls(String source) {
        return PARTIAL_CALL
                .matcher(source)
                .results()
                .filter(call -> !call.group(1).equals("smoothstep")
                        || call.group(2) == null
                        || Double.parseDouble(call.group(2)) >= Double.parseDouble(call.group(3)))
                .map(MatchResult::group)
                .toList();
    }
}
