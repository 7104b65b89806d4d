package dev.pcg.game.mode.raid.menu;

import dev.pcg.Seed;
import dev.pcg.game.combat.view.Icon;
import dev.pcg.game.combat.view.SignalColours;
import dev.pcg.game.engine.audio.Sound;
import dev.pcg.game.engine.client.Client;
import dev.pcg.game.engine.client.MenuScreen;
import dev.pcg.game.engine.client.Screen;
import dev.pcg.game.engine.ecs.Transform;
import dev.pcg.game.engine.render.Renderer;
import dev.pcg.game.engine.render.scene.Camera;
import dev.pcg.game.engine.ui.Menu;
import dev.pcg.game.engine.ui.Style;
import dev.pcg.game.mode.raid.rules.content.ShipType;
import dev.pcg.gl.render.InstancedMesh;
import dev.pcg.gl.render.Tint;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import org.joml.Vector3d;

/** The page on which a run's ship is chosen. The one that is pointed at turns beside the menu. */
final class ShipChoice implements Screen {
    private static final float WIDTH = 370;
    private static final float ROW = 40;

    /** The model is small and near, so that no wall can cut it. In metres. */
    private static final double DISTANCE = 0.6;

    /** As a share of half the view's height. */
    private static final double SIZE = 0.8;

    private static final double TURN_RATE = 0.5;

    private final Client client;
    private final Seed seed;
    private final List<ShipType> available;
    private final Menu menu;
    private final MenuScreen page;
    private final Map<ShipType, InstancedMesh> models = new HashMap<>();
    private final Transform pose = new Transform();
    private final Vector3d point = new Vector3d();
    private double seconds;

    /** The seed is the run's, which gives each ship its looks. */
    ShipChoice(Client client, Seed seed, List<ShipType> available, Consumer<ShipType> onChoice) {
        this.client = client;
        this.seed = seed;
        this.available = available;
        menu = new Menu(
                DockCards.TOP,
                WIDTH,
                ROW,
                ShipType.ALL.stream().map(ship -> entry(ship, onChoice)).toList());
        page = new MenuScreen(client, "Choose a ship", menu, this::drawShip, this::leave);
    }

    @Override
    public void handle() {
        page.handle();
    }

    @Override
    public void frame(boolean inCharge) {
        seconds += client.frameSeconds();
        page.frame(inCharge);
    }

    private Menu.Entry entry(ShipType ship, Consumer<ShipType> onChoice) {
        if (!available.contains(ship)) {
            String help =
                    "To unlock it: " + Objects.requireNonNull(ship.unlock()).how();
            return Menu.Entry.of(ship.name(), help, () -> client.audio.signal(Sound.REFUSED))
                    .with(Icon.ENGINE, Style.UNAVAILABLE);
        }
        return Menu.Entry.of(ship.name(), "Fly this one", () -> {
                    leave();
                    onChoice.accept(ship);
                })
                .with(Icon.ENGINE, Style.TEXT);
    }

    private void leave() {
        models.values().forEach(InstancedMesh::close);
        models.clear();
        client.closeMenu();
    }

    private void drawShip() {
        ShipType ship = ShipType.ALL.get(menu.selected());
        boolean isAvailable = available.contains(ship);
        Renderer renderer = client.renderer;
        DockCards.ship(renderer.overlay(), ship, isAvailable)
                .at(Menu.LEFT, DockCards.TOP + ROW * ShipType.ALL.size() + 52, 1);

        InstancedMesh model = models.computeIfAbsent(
                ship,
                absent ->
                        InstancedMesh.of(ship.model(seed).generate().mesh(), renderer.passes.shader("model", "model")));
        Camera camera = renderer.camera();
        double half = DISTANCE / camera.projection.m11();
        pose.set(camera.pose);
        camera.pose.toWorld(pose.position.set(-0.36 * DISTANCE / camera.projection.m00(), 0, DISTANCE));
        pose.rotation.rotateX(-0.45).rotateY(2.3 + TURN_RATE * seconds);
        // The view is dimmed under a menu, which these lamps make up for.
        for (int side = -1; side <= 1; side += 2) {
            camera.pose.toWorld(point.set(0.5 * side - 0.3, 0.45, 0.45 - 0.3 * side));
            renderer.scene.lights.add(point, SignalColours.HEADLIGHT, isAvailable ? 6 : 0.3f, 1.3f, 0.3f);
        }
        renderer.scene.model(model, pose, SIZE * half / model.reach, Tint.BLACK, isAvailable ? 9 : 0, 0);
    }
}
