package dev.pcg.viewer.render;

import static org.lwjgl.opengl.GL33C.*;
import static org.lwjgl.opengl.GL33C.GL_LEQUAL;
import static org.lwjgl.opengl.GL33C.GL_POLYGON_OFFSET_FILL;
import static org.lwjgl.opengl.GL33C.glDepthFunc;
import static org.lwjgl.opengl.GL33C.glPolygonOffset;
import static org.lwjgl.opengl.GL43C.GL_BLEND;
import static org.lwjgl.opengl.GL43C.GL_CULL_FACE;
import static org.lwjgl.opengl.GL43C.GL_DEPTH_TEST;
import static org.lwjgl.opengl.GL43C.GL_ONE_MINUS_SRC_ALPHA;
import static org.lwjgl.opengl.GL43C.GL_SRC_ALPHA;
import static org.lwjgl.opengl.GL43C.glBlendFunc;
import static org.lwjgl.opengl.GL43C.glDepthMask;
import static org.lwjgl.opengl.GL43C.glDisable;
import static org.lwjgl.opengl.GL43C.glEnable;

import dev.pcg.cli.window.Viewer;
import dev.pcg.gl.Framebuffer;
import dev.pcg.gl.GpuMesh;
import dev.pcg.gl.LineRenderer;
import dev.pcg.gl.Lines;
import dev.pcg.gl.Shader;
import dev.pcg.gl.Shaders;
import dev.pcg.gl.WidgetColours;
import dev.pcg.inspect.MeshReport;
import dev.pcg.level.Level;
import dev.pcg.mesh.Bounds;
import dev.pcg.viewer.camera.Camera;
import dev.pcg.viewer.mesh.LitData;
import dev.pcg.viewer.mesh.LitModel;
import dev.pcg.viewer.mesh.MeshData;
import dev.pcg.viewer.mesh.OcclusionCulling;
import dev.pcg.viewer.overlay.Overlay;
import dev.pcg.viewer.overlay.Tint;
import dev.pcg.viewer.scene.PreparedScene;
import dev.pcg.viewer.scene.Storey;
import dev.pcg.viewer.scene.ViewOptions;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.IntPredicate;
import org.joml.Matrix4f;
import org.joml.Matrix4fc;
import org.joml.Vector2i;
import org.joml.Vector2ic;
import org.joml.Vector4f;
import org.joml.Vector4fc;
import org.jspecify.annotations.Nullable;

/** Draws the scene's mesh, wires, overlays and steps. */
public final class SceneRenderer implements AutoCloseable {
    private static final Vector4fc WIRE_INK = new Vector4f(0.55f, 0.78f, 1, 0.55f);
    private static final Vector4fc DARK_INK = new Vector4f(0.03f, 0.04f, 0.06f, 0);
    private static final Vector4fc OPEN_INK = new Vector4f(1, 0.85f, 0.1f, 0);
    private static final Vector4fc FLIPPED_INK = new Vector4f(0.1f, 0.9f, 1, 0);
    private static final Vector4fc NON_MANIFOLD_INK = new Vector4f(1, 0.2f, 1, 0);

    private static final float FLOOR_PLAN_WIRES = 0.3f;
    private static final float TINT_OPACITY = 0.38f;
    /** In surface.fragment.glsl, after the styles. */
    private static final int FLOOR_PLAN = -1;

    private final Shaders shaders = new Shaders();
    private final Shader surface = shaders.get("viewer/surface");
    private final Shader wire = shaders.get("viewer/wire");
    private final LineRenderer lines = new LineRenderer(shaders);
    private final OcclusionCulling occlusion = new OcclusionCulling(shaders.get("viewer/tint"));
    private final Refinement refinement = new Refinement();
    private @Nullable Uploaded uploaded;

    /** @param isSeen by its number, whether a cell of the lit model may be */
    private record Sight(LitModel.View view, IntPredicate isSeen, int rows) {}

    /** A scene in the driver's memory. */
    private static final class Uploaded {
        final PreparedScene scene;
        final MeshReport report;
        final GpuMesh mesh;
        final @Nullable LitModel lit;
        final Lines grid;
        /** Overlays and doors are sent when they are first drawn. */
        final Map<Lines, GpuMesh> lines = new HashMap<>();

        final Map<Tint, GpuMesh> tints = new HashMap<>();
        final Map<MeshData, GpuMesh> standIns = new HashMap<>();
        final Map<LitData, LitModel> doors = new HashMap<>();

        Uploaded(PreparedScene scene, MeshData data) {
            this.scene = scene;
            report = data.report();
            mesh = data.upload();
            lit = scene.lit() == null ? null : new LitModel(scene.lit());
            grid = GroundGrid.under(report.bounds());
        }

        /** A level's props and trims may be open at the back, though its walls are sealed. */
        boolean isSeenInto() {
            return scene.content().orElse(null) instanceof Level || (report.closed() && report.volume() < 0);
        }
    }

    public void show(PreparedScene scene) {
        release();
        uploaded = scene.mesh() == null ? null : new Uploaded(scene, scene.mesh());
    }

    /**
     * The picture of the scene; while stepping through it, the steps stand in for the mesh until they end.
     *
     * @param seconds since the last frame; with 0 the picture is finished at once
     */
    public Framebuffer draw(
            Camera camera,
            ViewOptions options,
            List<Overlay.Entry> overlays,
            int step,
            List<Lines> marks,
            Vector2ic pixels,
            float scale,
            float seconds) {
        Matrix4f projection = camera.projection((float) pixels.x() / pixels.y());
        List<Object> look = List.of(
                projection,
                camera.view(),
                new Vector2i(pixels),
                scale,
                options.look(),
                overlays.stream().map(Overlay.Entry::lines).toList(),
                step,
                List.copyOf(marks));
        Uploaded shown = uploaded;
        boolean isLitInside = options.style == Viewer.Style.LIT && camera.isInside();
        return refinement.picture(look, pixels, isLitInside, seconds, (target, size, share) -> {
            ViewOptions.Walked walked = options.walked;
            LitModel.View view = new LitModel.View(
                    new Matrix4f(projection).mul(camera.view()),
                    camera.eye(),
                    camera.isInside(),
                    walked == null ? Map.of() : walked.lifts());
            IntPredicate isSeen = isLitInside && shown != null && shown.lit != null && isWalledIn(shown, options)
                    ? occlusion.seen(shown.lit, view, pixels)::get
                    : cell -> true;
            target.begin(size.x(), size.y(), WidgetColours.BACKGROUND);
            if (shown != null) {
                lines.aim(
                        projection,
                        camera.view(),
                        size,
                        share * scale,
                        options.heights().ceiling());
                drawScene(shown, camera, options, overlays, step, new Sight(view, isSeen, pixels.y()));
                marks.forEach(this::drawThrough);
            }
        });
    }

    /** Whether it needs more frames to finish the picture. */
    public boolean isUnfinished() {
        return refinement.isRough();
    }

    private static boolean isWalledIn(Uploaded shown, ViewOptions options) {
        return shown.isSeenInto() && options.heights().equals(ViewOptions.Heights.ALL);
    }

    private void drawScene(
            Uploaded shown, Camera camera, ViewOptions options, List<Overlay.Entry> overlays, int step, Sight sight) {
        ViewOptions.Heights heights = options.heights();
        Matrix4fc viewProjection = sight.view.viewProjection();
        boolean stepping = step < shown.scene.steps().count();
        glEnable(GL_DEPTH_TEST);
        glDepthFunc(GL_LEQUAL);
        // A plan leaves out what is above its cut, such as beams, but not the marks there.
        double cut = camera.isPlan()
                ? options.storey()
                        .map(Storey::cut)
                        .orElse(OptionalDouble.empty())
                        .orElse(Float.MAX_VALUE)
                : Float.MAX_VALUE;
        ViewOptions.Heights solid = new ViewOptions.Heights(heights.bottom(), (float) Math.min(cut, heights.ceiling()));
        Optional<Overlay.Entry> lighter =
                overlays.stream().filter(entry -> entry.standIn() != null).findFirst();
        Optional<GpuMesh> standIn = lighter.map(
                entry -> shown.standIns.computeIfAbsent(Objects.requireNonNull(entry.standIn()), MeshData::upload));
        if (!stepping) {
            drawSurface(shown, standIn, camera, sight, options, solid);
        }
        glDisable(GL_CULL_FACE);
        glEnable(GL_BLEND);
        glBlendFunc(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA);
        glDepthMask(false);
        if (options.grid && !camera.isInside() && !camera.isPlan()) {
            drawLines(shown, shown.grid, shown.grid.count(), 1);
        }
        wire.matrix("viewProjection").accept(viewProjection);
        wire.vector3("eye").accept(camera.eye());
        wire.number("bottom").accept(heights.bottom());
        wire.number("ceiling").accept(solid.ceiling());
        lines.hideBelow(heights.bottom());
        if (stepping) {
            drawWires(shown.mesh, "outlines", WIRE_INK, 0.1f, 0.3f);
            drawLines(shown, shown.scene.steps(), step, 1);
        } else {
            drawTints(shown, overlays, options.style, viewProjection, solid);
            standIn.ifPresentOrElse(
                    mesh -> drawWires(mesh, "outlines", inkOf(lighter.orElseThrow()), 0.7f, 0),
                    () -> drawWires(shown, options, camera, sight.rows));
            drawOverlays(shown, overlays, options, camera);
        }
    }

    @Override
    public void close() {
        release();
        refinement.close();
        occlusion.close();
        shaders.close();
    }

    /** A level faces inward, so leaving out the faces that are turned away opens it up. */
    private void drawSurface(
            Uploaded shown,
            Optional<GpuMesh> standIn,
            Camera camera,
            Sight sight,
            ViewOptions options,
            ViewOptions.Heights heights) {
        // Until its textures are painted, a scene that is to be lit is drawn smooth.
        Viewer.Style style = options.style;
        LitModel lit = style == Viewer.Style.LIT && standIn.isEmpty() ? shown.lit : null;
        glDisable(GL_BLEND);
        glDisable(GL_CULL_FACE);
        boolean uncut = heights.ceiling() == Float.MAX_VALUE;
        boolean solid = shown.report.closed() || (lit != null && shown.scene.export() != null);
        if ((shown.isSeenInto() || (solid && uncut)) && style != Viewer.Style.FAULTS) {
            glEnable(GL_CULL_FACE);
        }
        glEnable(GL_POLYGON_OFFSET_FILL);
        glPolygonOffset(1.5f, 2);
        ViewOptions.Walked walked = options.walked;
        if (walked != null && !(lit != null && Objects.requireNonNull(shown.scene.lit()).isTagged)) {
            shown.doors
                    .computeIfAbsent(walked.leaves(), LitModel::new)
                    .draw(aimLit(camera, heights), sight.view, cell -> true);
        }
        if (lit == null) {
            aim(surface, camera, heights).matrix("viewProjection").accept(sight.view.viewProjection());
            surface.integer("style")
                    .accept(
                            style == Viewer.Style.WIREFRAME && isFloorPlan(shown, camera)
                                    ? FLOOR_PLAN
                                    : style.ordinal());
            standIn.orElse(shown.mesh).drawTriangles(surface, "faces");
        } else {
            lit.draw(aimLit(camera, heights), sight.view, sight.isSeen);
        }
        glDisable(GL_POLYGON_OFFSET_FILL);
    }

    private Shader aimLit(Camera camera, ViewOptions.Heights heights) {
        Shader shader = aim(shaders.get("viewer/lit"), camera, heights);
        shader.vector3("eye").accept(camera.eye());
        return shader;
    }

    private static Shader aim(Shader shader, Camera camera, ViewOptions.Heights heights) {
        shader.vector3("light").accept(camera.direction(-0.45f, 0.6f, 0.66f));
        shader.number("bottom").accept(heights.bottom());
        shader.number("ceiling").accept(heights.ceiling());
        return shader;
    }

    private static boolean isFloorPlan(Uploaded shown, Camera camera) {
        return camera.isPlan() && shown.isSeenInto();
    }

    private static Vector4f inkOf(Overlay.Entry entry) {
        return new Vector4f(entry.colour() >> 16 & 255, entry.colour() >> 8 & 255, entry.colour() & 255, 0).div(255);
    }

    private void drawWires(Uploaded shown, ViewOptions options, Camera camera, int height) {
        // Wires that crowd together would merge into a solid, so they fade as they shrink.
        float spacing = height * camera.apparent((float) Math.sqrt(2 * shown.report.area() / shown.report.triangles()));
        float opacity = Math.max(shown.isSeenInto() ? 0.07f : 0.12f, Math.min(0.9f, spacing / 14))
                * (isFloorPlan(shown, camera) ? FLOOR_PLAN_WIRES : 1);
        if (options.style == Viewer.Style.WIREFRAME || options.style == Viewer.Style.SHADED_WIRES) {
            boolean alone = options.style == Viewer.Style.WIREFRAME;
            drawWires(
                    shown.mesh,
                    "outlines",
                    alone ? WIRE_INK : DARK_INK,
                    alone ? opacity : 0.7f * opacity,
                    alone ? 0.14f : 0);
            if (options.diagonals) {
                drawWires(shown.mesh, "diagonals", alone ? WIRE_INK : DARK_INK, 0.55f * opacity, 0);
            }
        } else if (options.style == Viewer.Style.FAULTS) {
            glDisable(GL_DEPTH_TEST);
            drawWires(shown.mesh, "open", OPEN_INK, 1, 1);
            drawWires(shown.mesh, "flipped", FLIPPED_INK, 1, 1);
            drawWires(shown.mesh, "nonManifold", NON_MANIFOLD_INK, 1, 1);
            glEnable(GL_DEPTH_TEST);
        }
    }

    private void drawWires(GpuMesh mesh, String list, Vector4fc ink, float opacity, float behind) {
        wire.vector4("ink").accept(ink);
        wire.number("opacity").accept(opacity);
        wire.number("behind").accept(behind);
        mesh.drawLines(wire, list);
    }

    private void drawTints(
            Uploaded shown,
            List<Overlay.Entry> overlays,
            Viewer.Style style,
            Matrix4fc viewProjection,
            ViewOptions.Heights heights) {
        glEnable(GL_CULL_FACE);
        for (Overlay.Entry entry : overlays) {
            if (!entry.tint().isEmpty() && (entry.form() != Overlay.Form.ROOMS || style == Viewer.Style.WIREFRAME)) {
                Shader shader = shaders.get("viewer/tint");
                shader.matrix("viewProjection").accept(viewProjection);
                shader.number("bottom").accept(heights.bottom());
                shader.number("ceiling").accept(heights.ceiling());
                shader.vector4("ink").accept(inkOf(entry).setComponent(3, TINT_OPACITY));
                shown.tints.computeIfAbsent(entry.tint(), Tint::upload).drawTriangles(shader, "faces");
            }
        }
        glDisable(GL_CULL_FACE);
    }

    /** Each is drawn twice: faintly through the mesh, and fully where nothing hides it. */
    private void drawOverlays(Uploaded shown, List<Overlay.Entry> overlays, ViewOptions options, Camera camera) {
        float faintness = camera.isInside() ? 0 : shown.isSeenInto() ? 0.45f : 0.07f;
        for (Overlay.Entry entry : overlays) {
            if (entry.lines().count() > 0 && !(camera.isPlan() && entry.form() == Overlay.Form.ROOMS)) {
                glDisable(GL_DEPTH_TEST);
                drawLines(shown, entry.lines(), entry.lines().count(), faintness);
                glEnable(GL_DEPTH_TEST);
                drawLines(shown, entry.lines(), entry.lines().count(), 1);
            }
        }
        if (options.selected != null && options.selected.icon() == null) {
            Bounds bounds = options.selected.bounds();
            drawThrough(new Lines().box(bounds, WidgetColours.TEXT, bounds.longestSide() == 0 ? 13 : 2.4f));
        }
    }

    private void drawThrough(Lines mark) {
        glDisable(GL_DEPTH_TEST);
        try (GpuMesh quads = mark.upload()) {
            lines.draw(quads, mark.count(), 1);
        }
    }

    private void drawLines(Uploaded shown, Lines source, int count, float opacity) {
        lines.draw(shown.lines.computeIfAbsent(source, Lines::upload), count, opacity);
    }

    private void release() {
        refinement.forget();
        if (uploaded != null) {
            uploaded.mesh.close();
            if (uploaded.lit != null) {
                uploaded.lit.close();
            }
            uploaded.lines.values().forEach(GpuMesh::close);
            uploaded.tints.values().forEach(GpuMesh::close);
            uploaded.standIns.values().forEach(GpuMesh::close);
            uploaded.doors.values().forEach(LitModel::close);
        }
    }
}
