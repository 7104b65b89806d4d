package dev.pcg.viewer.mesh;

import static org.lwjgl.opengl.GL33C.*;

import dev.pcg.gl.GpuMesh;
import dev.pcg.gl.GpuTexture;
import dev.pcg.gl.Shader;
import dev.pcg.mesh.Bounds;
import dev.pcg.mesh.Material;
import dev.pcg.mesh.Texture;
import dev.pcg.mesh.TextureMaps;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.IntPredicate;
import org.joml.Matrix4f;
import org.joml.Matrix4fc;
import org.joml.Vector3fc;
import org.joml.Vector4f;
import org.jspecify.annotations.Nullable;

/** A {@link LitData} in the driver's memory. */
public final class LitModel implements AutoCloseable {
    private static final List<String> SAMPLERS = List.of("colours", "normals", "roughnesses", "emissions");
    private static final int LEVEL_NORMAL = 0x8080FF;
    /** Enough to make out the rooms that have no lamp. */
    private static final float OVERVIEW_DAYLIGHT = 0.2f;

    /** Where it is seen from. The lifts say, by its marker, how far a batch has risen; infinite if it is gone. */
    public record View(Matrix4fc viewProjection, Vector3fc eye, boolean fromInside, Map<Integer, Float> lifts) {
        private float liftOf(int tag) {
            return tag == LitData.CEILING && !fromInside ? Float.POSITIVE_INFINITY : lifts.getOrDefault(tag, 0f);
        }
    }

    private final LitData data;
    private final GpuMesh mesh;
    private final GpuTexture lights;
    private final Map<Texture, GpuTexture> uploaded = new HashMap<>();
    /** For each material, a texture for each of the samplers. */
    private final Map<Material, List<GpuTexture>> maps = new HashMap<>();

    public LitModel(LitData data) {
        this.data = data;
        mesh = data.upload();
        lights = GpuTexture.table(data.lights.table);
        data.batches.forEach(batch -> maps.computeIfAbsent(batch.material(), this::upload));
    }

    /** One pixel stands in for a missing map, so the shader has only one case. */
    private List<GpuTexture> upload(Material material) {
        TextureMaps own = material.maps();
        int opacity = Math.round(255 * material.translucency().opacity()) << 24;
        int finish = 0xFF0000 | Math.round(255 * material.roughness()) << 8 | Math.round(255 * material.metallic());
        return List.of(
                upload(own.colour(), opacity | (data.hasVertexColours ? 0xFFFFFF : material.colour()), true),
                upload(own.normal(), LEVEL_NORMAL, false),
                upload(own.roughness(), finish, false),
                upload(own.emission(), material.emission(), true));
    }

    private GpuTexture upload(@Nullable Texture map, int otherwise, boolean srgb) {
        Texture texture = Objects.requireNonNullElseGet(
                map, () -> new Texture("plain", 1, 1, Texture.Wrap.REPEAT, () -> new int[] {otherwise}));
        return uploaded.computeIfAbsent(texture, absent -> GpuTexture.of(texture, srgb));
    }

    /**
     * What lets light through comes last, over what lies behind it.
     *
     * @param isSeen by its number, whether a cell is to be drawn
     */
    public void draw(Shader shader, View view, IntPredicate isSeen) {
        lights.bind(shader, "lights", SAMPLERS.size());
        shader.vector4("gridCorner").accept(new Vector4f(data.lights.corner, data.lights.cube));
        shader.vector3("gridCounts").accept(data.lights.counts);
        shader.number("daylight").accept(!data.lightsItself ? 1 : view.fromInside ? 0 : OVERVIEW_DAYLIGHT);
        drawPass(shader, view, isSeen, false);
        glEnable(GL_BLEND);
        glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
        glDepthMask(false);
        drawPass(shader, view, isSeen, true);
        glDepthMask(true);
        glDisable(GL_BLEND);
    }

    List<Bounds> cells() {
        return data.cells;
    }

    /** Draws what hides things in some cells, with a shader that takes only positions. */
    void drawSolids(Shader shader, View view, BitSet cells) {
        shader.matrix("viewProjection").accept(view.viewProjection);
        for (int index = 0; index < data.batches.size(); index++) {
            LitData.Batch batch = data.batches.get(index);
            if (!isClear(batch.material()) && view.liftOf(batch.tag()) == 0) {
                drawRuns(shader, index, runsIn(index, cells::get));
            }
        }
    }

    private void drawPass(Shader shader, View view, IntPredicate isSeen, boolean clear) {
        for (int index = 0; index < data.batches.size(); index++) {
            Material material = data.batches.get(index).material();
            float lift = view.liftOf(data.batches.get(index).tag());
            // What has risen may have left its cell.
            List<LitData.Run> runs = runsIn(index, cell -> lift != 0 || isSeen.test(cell));
            if (clear == isClear(material) && Float.isFinite(lift) && !runs.isEmpty()) {
                for (int unit = 0; unit < SAMPLERS.size(); unit++) {
                    Objects.requireNonNull(maps.get(material)).get(unit).bind(shader, SAMPLERS.get(unit), unit);
                }
                shader.matrix("viewProjection").accept(new Matrix4f(view.viewProjection).translate(0, lift, 0));
                shader.number("glow").accept(material.glow());
                shader.number("transmission").accept(material.translucency().transmission());
                drawRuns(shader, index, runs);
            }
        }
    }

    private List<LitData.Run> runsIn(int batch, IntPredicate cells) {
        return data.runs.get(batch).stream()
                .filter(run -> cells.test(run.cell()))
                .toList();
    }

    private void drawRuns(Shader shader, int batch, List<LitData.Run> runs) {
        if (runs.size() == data.runs.get(batch).size()) {
            mesh.drawTriangles(shader, Integer.toString(batch));
        } else if (!runs.isEmpty()) {
            mesh.drawTriangles(
                    shader,
                    Integer.toString(batch),
                    runs.stream().mapToInt(LitData.Run::first).toArray(),
                    runs.stream().mapToInt(LitData.Run::count).toArray());
        }
    }

    private static boolean isClear(Material material) {
        return material.translucency().opacity() < 1;
    }

    @Override
    public void close() {
        mesh.close();
        lights.close();
        uploaded.values().forEach(GpuTexture::close);
    }
}
