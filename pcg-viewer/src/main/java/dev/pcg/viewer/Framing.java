package dev.pcg.viewer;

import dev.pcg.data.BadInputException;
import dev.pcg.gl.Box;
import dev.pcg.level.Level;
import dev.pcg.level.Room;
import dev.pcg.viewer.camera.Camera;
import dev.pcg.viewer.camera.Standpoint;
import dev.pcg.viewer.overlay.Overlay;
import dev.pcg.viewer.scene.PreparedScene;
import dev.pcg.viewer.scene.ViewOptions;
import dev.pcg.viewer.space.SpaceView;
import dev.pcg.viewer.tool.Workbench;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Aims the camera: at the whole of a scene, along an axis, or from within a room. */
final class Framing {
    private static final float RIGHT_ANGLE = (float) Math.PI / 2;

    /** A level whose height is under this share of its length shows best from higher up. */
    private static final float FLAT = 0.1f;

    private final Workbench bench;
    private final Camera camera;
    private final ViewOptions options;
    private final SpaceView space;
    private final Supplier<Box> view;
    /** What the first scene is to be seen from. */
    private @Nullable String focus;

    private boolean hasFramed;

    Framing(Workbench bench, SpaceView space, Supplier<Box> view, @Nullable String focus) {
        this.bench = bench;
        camera = bench.camera();
        options = bench.options();
        this.space = space;
        this.view = view;
        this.focus = focus;
    }

    /** A view from inside stays where it is while it can, so that themes can be compared. */
    void adopt(PreparedScene scene) {
        Optional<Level> level = scene.level();
        if (!hasFramed
                && level.map(Level::bounds)
                        .filter(box -> box.size().y() < FLAT * box.longestSide())
                        .isPresent()) {
            camera.lookSteeply();
        }
        hasFramed = true;
        boolean wasInside = camera.isInside();
        boolean wouldLose =
                scene.mesh() != null && camera.wouldLose(scene.mesh().report().bounds());
        if (wouldLose
                || (wasInside && level.map(own -> own.isWall(camera.eye())).orElse(true))) {
            frameAll();
            level.filter(own -> wasInside && options.walked == null).ifPresent(own -> enter(own, own.entrance()));
        }
        if (focus != null && level.isPresent()) {
            try {
                enter(level.get(), Standpoint.find(level.get(), focus));
            } catch (BadInputException unknown) {
                bench.session().complain(String.valueOf(unknown.getMessage()));
            }
        } else if (focus != null) {
            space.jumpTo(focus);
        }
        focus = null;
    }

    /** Goes into the room that is selected, or else the entrance, or from inside into the next room. */
    void enterRoom() {
        bench.session().scene().flatMap(PreparedScene::level).ifPresent(level -> {
            List<Room> rooms = level.rooms();
            Room next = level.roomAt(camera.eye())
                    .filter(here -> camera.isInside())
                    .map(here -> rooms.get((here.id() + 1) % rooms.size()))
                    .orElse(level.entrance());
            enter(level, options.selectedRoom(level).orElse(next));
        });
    }

    void frameAll() {
        if (camera.isInside()) {
            camera.lookFromAbove();
            options.flying = false;
        }
        space.frameAll();
        Box box = view.get();
        bench.session()
                .scene()
                .map(PreparedScene::mesh)
                .ifPresent(mesh -> camera.frame(mesh.report().bounds(), mesh.positions(), box.width() / box.height()));
    }

    void closeIn(Overlay.Thing thing) {
        float whole = bench.session()
                .scene()
                .map(PreparedScene::mesh)
                .map(mesh -> mesh.report().bounds().longestSide())
                .orElse(1f);
        float usual = bench.session()
                .scene()
                .flatMap(PreparedScene::level)
                .map(level -> 3 * level.cellSize())
                .orElse(0.1f * whole);
        if (camera.isInside()) {
            frameAll();
        }
        camera.closeIn(
                thing.bounds().centre(),
                Math.max(usual, 0.65f * thing.bounds().size().length()));
    }

    /** The angles are in quarter turns. Shift looks from the other side. */
    void lookAlong(int yaw, int pitch) {
        if (camera.isInside()) {
            frameAll();
        }
        boolean opposite = bench.input().shift();
        camera.lookFrom(
                RIGHT_ANGLE * (yaw + (opposite && pitch == 0 ? 2 : 0)), RIGHT_ANGLE * (opposite ? -pitch : pitch));
        if (space.isOpen()) {
            space.lookAlong(camera.direction(0, 0, 1));
        } else {
            frameAll();
        }
    }

    private void enter(Level level, Room room) {
        camera.standAt(Standpoint.in(level, room));
        options.selected = null;
        options.flying = true;
    }
}
