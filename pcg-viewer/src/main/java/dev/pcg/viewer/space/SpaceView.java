package dev.pcg.viewer.space;

import dev.pcg.data.BadInputException;
import dev.pcg.gl.Box;
import dev.pcg.gl.Framebuffer;
import dev.pcg.gl.Input;
import dev.pcg.gl.Ui;
import dev.pcg.gl.Window;
import dev.pcg.viewer.camera.Gestures;
import dev.pcg.viewer.work.Worker;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import org.joml.Vector2f;
import org.joml.Vector2ic;
import org.joml.Vector3d;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;

/** The view of a galaxy or a system: what is in it, where the eye is, what time it is, and how the user changes those. */
public final class SpaceView implements AutoCloseable {
    /** How far from the mouse, in points, a sight may be and still be clicked, or zoomed toward. */
    private static final double CLICK_SLACK = 12;

    private static final double ZOOM_SLACK = 70;

    private record Visit(GalaxySights atlas, SpaceCamera camera) {}

    private final Input input;
    private final Ui ui;
    private final Consumer<String> onFault;
    private final Gestures gestures;
    private final Models models;
    private final SpacePanels panels;
    private final Clock clock = new Clock();

    /** Where the mouse was when the wheel last chose what to zoom toward. */
    private final Vector2f zoomedAt = new Vector2f(Float.NaN);

    /** It is made when it is first needed, as most sessions never go into space. */
    private @Nullable SpaceRenderer renderer;

    private boolean settles;
    private @Nullable Visit visit;
    private @Nullable Vista vista;
    private List<Object> drawnWith = List.of();

    public SpaceView(Window window, Ui ui, Consumer<String> onFault) {
        input = window.input();
        this.ui = ui;
        this.onFault = onFault;
        gestures = new Gestures(input);
        models = new Models(window::wake, onFault);
        panels = new SpacePanels(ui, this::flyTo);
    }

    public boolean isOpen() {
        return visit != null;
    }

    public Worker worker() {
        return models.worker();
    }

    public Clock clock() {
        return clock;
    }

    boolean hasMeshed(Sight sight) {
        return renderer().hasMeshed(sight);
    }

    /** What the last frame showed. */
    Optional<Vista> vista() {
        return Optional.ofNullable(vista);
    }

    /** Opens on an atlas's subject, or closes. */
    public void show(Optional<GalaxySights> atlas) {
        models.clear();
        if (atlas.isPresent() || renderer != null) {
            renderer().show(atlas.map(GalaxySights::galaxy));
        }
        vista = null;
        Visit last = visit;
        visit = atlas.map(each -> visitTo(each, each.subject())).orElse(null);
        // While a parameter is tuned, the view of the subject stays as the user set it.
        if (last != null && visit != null && last.camera.focus().name.equals(visit.camera.focus().name)) {
            visit.camera.takeViewOf(last.camera);
        }
    }

    public void jumpTo(String name) {
        try {
            visit = visitTo(visit().atlas, visit().atlas.named(name));
        } catch (BadInputException unknown) {
            onFault.accept("--focus: " + unknown.getMessage());
        }
    }

    public void frameAll() {
        if (visit != null) {
            flyTo(visit.atlas.subject());
        }
    }

    public void flyOut() {
        if (visit != null) {
            flyTo(Objects.requireNonNullElse(visit.camera.focus().parent, visit.camera.focus()));
        }
    }

    public void lookAlong(Vector3fc back) {
        visit().camera.lookAlong(new Vector3d(back));
    }

    /** Has the next picture wait for every mesh in view, as a screenshot must. */
    public void finishModels() {
        settles = visit != null;
    }

    /** The picture, which is kept until something in it changes. */
    public Framebuffer draw(Box view, Vector2ic pixels, float scale) {
        SpaceCamera camera = visit().camera;
        List<Object> look = List.of(
                camera.eye(clock.time()),
                camera.turn(),
                camera.focus(),
                clock.time(),
                view,
                scale,
                panels.showsOrbits(),
                models.made());
        if (vista == null || settles || models.isUploading() || !look.equals(drawnWith)) {
            drawnWith = look;
            vista = new Vista(visit().atlas, camera, clock.time(), view);
            renderer().draw(vista, panels.showsOrbits(), pixels, scale, settles);
            settles = false;
        }
        models.startNext();
        return renderer().picture();
    }

    public void drawPanels(Box view, Box side) {
        vista().ifPresent(shown -> {
            ui.canvas().within(view, () -> panels.drawNames(shown, pointedAt(shown)));
            panels.drawList(side, shown);
            if (shown.immersion() > 0) {
                clock.draw(ui, view);
            }
        });
    }

    /** Applies the mouse and lets time pass; returns whether something is moving, and needs another frame. */
    public boolean advance(Box view, float seconds) {
        SpaceCamera camera = visit().camera;
        Vista shown = Objects.requireNonNull(vista);
        switch (gestures.read(ui, view, true)) {
            case TURN -> camera.orbit(input.motion());
            case SLIDE ->
                camera.pan(input.motion().x() / view.height(), input.motion().y() / view.height());
            case CLICK -> shown.near(input.mouse(), CLICK_SLACK).ifPresent(seen -> flyTo(seen.sight()));
            case NONE -> {}
        }
        if (gestures.isFree(ui, view) && input.scroll() != 0) {
            zoom(shown, camera);
        }
        boolean flew = camera.isFlying();
        boolean ticks = clock.isPlaying() && shown.immersion() > 0;
        camera.advance(seconds);
        clock.advance(ticks ? seconds : 0);
        return flew
                || ticks
                || models.isUploading()
                || input.scroll() != 0
                || input.motion().length() > 0;
    }

    @Override
    public void close() {
        models.close();
        if (renderer != null) {
            renderer.close();
        }
    }

    /** The wheel keeps to the sight that it chose for as long as the mouse rests. */
    private void zoom(Vista shown, SpaceCamera camera) {
        if (input.scroll() < 0) {
            camera.zoomOut(-input.scroll(), clock.time());
            zoomedAt.set(Float.NaN);
            return;
        }
        Sight sight = zoomedAt.distance(input.mouse()) < CLICK_SLACK
                ? camera.focus()
                : shown.near(input.mouse(), ZOOM_SLACK).map(Vista.Seen::sight).orElse(camera.focus());
        zoomedAt.set(input.mouse());
        camera.zoomIn(sight, input.scroll(), clock.time());
    }

    private Optional<Vista.Seen> pointedAt(Vista shown) {
        return shown.near(input.mouse(), CLICK_SLACK)
                .filter(seen ->
                        shown.view.contains(input.mouse()) && !seen.sight().equals(shown.focus));
    }

    private void flyTo(Sight sight) {
        visit().camera.flyTo(sight, bestSide(visit().atlas, sight), clock.time());
    }

    private Visit visitTo(GalaxySights atlas, Sight sight) {
        return new Visit(atlas, new SpaceCamera(sight, bestSide(atlas, sight)));
    }

    private SpaceRenderer renderer() {
        if (renderer == null) {
            renderer = new SpaceRenderer(models);
        }
        return renderer;
    }

    private Visit visit() {
        return Objects.requireNonNull(visit);
    }

    /** From where a sight shows best: a disc from well above it, and a body with most of it lit. */
    private Vector3d bestSide(GalaxySights atlas, Sight sight) {
        if (sight.solid == null) {
            return sight.parent == null ? atlas.galaxy().axis(new Vector3d(0, 1, 0.5)) : new Vector3d(0, 0.62, 1);
        }
        Vector3d toSun = sight.star().orElseThrow().positionAt(clock.time()).sub(sight.positionAt(clock.time()));
        return toSun.normalize().rotateY(0.9).add(0, 0.3, 0);
    }
}
