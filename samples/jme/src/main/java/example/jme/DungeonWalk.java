package example.jme;

import com.jme3.app.SimpleApplication;
import com.jme3.app.state.AppState;
import com.jme3.font.BitmapText;
import com.jme3.input.KeyInput;
import com.jme3.input.MouseInput;
import com.jme3.input.controls.ActionListener;
import com.jme3.input.controls.AnalogListener;
import com.jme3.input.controls.KeyTrigger;
import com.jme3.input.controls.MouseAxisTrigger;
import com.jme3.light.AmbientLight;
import com.jme3.light.PointLight;
import com.jme3.material.TechniqueDef;
import com.jme3.math.ColorRGBA;
import com.jme3.math.FastMath;
import com.jme3.math.Quaternion;
import com.jme3.math.Vector3f;
import com.jme3.system.AppSettings;
import dev.pcg.Recipe;
import dev.pcg.io.RecipeFile;
import dev.pcg.level.SpawnKind;
import dev.pcg.level.dungeon.Dungeon;
import dev.pcg.level.dungeon.DungeonLevel;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.joml.Vector3fc;

/**
 * Walk through a dungeon with W, A, S, D and the mouse. Space finds the way for you, and Shift hurries. Give the path
 * of a kit as an argument to build it from other pieces.
 */
public final class DungeonWalk extends SimpleApplication {
    /** The walker is wider than a person, to keep the camera off door frames and torches. */
    static final Recipe<DungeonLevel> RECIPE = Dungeon.recipe(54)
            .with(Dungeon.ROOMS, 8)
            .with(Dungeon.KEYS, 1)
            .with(Dungeon.FLOORS, 2)
            .with(Dungeon.RAMPS, 0.0)
            .with(Dungeon.WALKER_RADIUS, 0.6);

    private static final Map<String, Integer> KEYS = Map.of(
            "forward", KeyInput.KEY_W,
            "left", KeyInput.KEY_A,
            "back", KeyInput.KEY_S,
            "right", KeyInput.KEY_D,
            "hurry", KeyInput.KEY_LSHIFT,
            "travel", KeyInput.KEY_SPACE);
    private static final float EYE_HEIGHT = 1.65f;
    private static final float METRES_A_SECOND = 4;
    private static final float HURRY = 4;
    /** On its own, the camera looks at the way so many metres ahead, and has turned there after about so many. */
    private static final float LOOK_AHEAD = 4;

    private static final float TURNING_WAY = 1;
    private static final float STEEPEST_LOOK = 1.4f;
    private static final int LIGHTS_IN_A_PASS = 6;

    private final DungeonLevel level;
    private final Adventurer adventurer;
    private final Set<String> pressed = new HashSet<>();
    private final PointLight lantern = new PointLight(new Vector3f(), new ColorRGBA(0.6f, 0.5f, 0.4f, 1), 10);
    private Scenery scenery;
    private BitmapText status;
    private boolean isTravelling;
    private float yaw;
    private float pitch;

    private DungeonWalk(DungeonLevel level) {
        super(new AppState[0]);
        this.level = level;
        adventurer = new Adventurer(level);
        Vector3fc facing = level.spawns(SpawnKind.PLAYER).get(0).facing();
        yaw = FastMath.atan2(facing.x(), facing.z());
    }

    public static void main(String[] args) {
        String kit = args.length > 0 ? args[0] : "../kits/keep/kit.json";
        AppSettings settings = new AppSettings(true);
        settings.setResolution(1280, 720);
        settings.setAudioRenderer(null);
        DungeonWalk walk =
                new DungeonWalk(RecipeFile.withText(RECIPE, Dungeon.KIT, kit).generate());
        walk.setSettings(settings);
        walk.setShowSettings(false);
        walk.start();
    }

    @Override
    public void simpleInitApp() {
        scenery = new Scenery(level, assetManager);
        rootNode.attachChild(scenery.root);
        rootNode.addLight(lantern);
        rootNode.addLight(new AmbientLight(new ColorRGBA(0.07f, 0.08f, 0.12f, 1)));
        renderManager.setPreferredLightMode(TechniqueDef.LightMode.SinglePass);
        renderManager.setSinglePassLightBatchSize(LIGHTS_IN_A_PASS);
        cam.setFrustumPerspective(65, (float) cam.getWidth() / cam.getHeight(), 0.1f, 100);
        status = new BitmapText(guiFont);
        status.setLocalTranslation(12, 12 + 2 * status.getLineHeight(), 0);
        guiNode.attachChild(status);
        listen();
    }

    @Override
    public void simpleUpdate(float seconds) {
        float pace = seconds * (pressed.contains("hurry") ? HURRY : 1);
        Vector3f steered = new Vector3f(held("left") - held("right"), 0, held("forward") - held("back"));
        isTravelling &= steered.length() == 0;
        if (isTravelling) {
            adventurer.travel(METRES_A_SECOND * pace);
            turnToward(adventurer.ahead(LOOK_AHEAD), Math.min(1, METRES_A_SECOND * pace / TURNING_WAY));
        } else {
            Vector3f step = new Quaternion()
                    .fromAngles(0, yaw, 0)
                    .mult(steered.normalize().mult(METRES_A_SECOND * pace));
            adventurer.walk(step.x, step.z);
        }
        scenery.update(adventurer, pace);
        cam.setLocation(Models.vector(adventurer.feet()).add(0, EYE_HEIGHT, 0));
        cam.setRotation(new Quaternion().fromAngles(pitch, yaw, 0));
        lantern.setPosition(cam.getLocation());
        showStatus();
    }

    private void listen() {
        inputManager.setCursorVisible(false);
        KEYS.forEach((name, key) -> inputManager.addMapping(name, new KeyTrigger(key)));
        inputManager.addListener(
                (ActionListener) (name, isDown, seconds) -> {
                    if (isDown) {
                        pressed.add(name);
                        isTravelling ^= name.equals("travel");
                    } else {
                        pressed.remove(name);
                    }
                },
                KEYS.keySet().toArray(String[]::new));
        onMouse(MouseInput.AXIS_X, true, 1, 0);
        onMouse(MouseInput.AXIS_X, false, -1, 0);
        onMouse(MouseInput.AXIS_Y, true, 0, 1);
        onMouse(MouseInput.AXIS_Y, false, 0, -1);
    }

    private void onMouse(int axis, boolean backward, int leftward, int downward) {
        String mapping = "look " + axis + backward;
        inputManager.addMapping(mapping, new MouseAxisTrigger(axis, backward));
        inputManager.addListener(
                (AnalogListener) (name, amount, seconds) -> {
                    yaw += leftward * amount;
                    pitch = FastMath.clamp(pitch + downward * amount, -STEEPEST_LOOK, STEEPEST_LOOK);
                },
                mapping);
    }

    private int held(String key) {
        return pressed.contains(key) ? 1 : 0;
    }

    private void turnToward(Vector3fc point, float share) {
        Vector3f way = Models.vector(point).subtract(Models.vector(adventurer.feet()));
        if (way.length() > 0) {
            yaw += share * (float) Math.IEEEremainder(FastMath.atan2(way.x, way.z) - yaw, FastMath.TWO_PI);
            pitch += share * (-way.normalize().y / 2 - pitch);
        }
    }

    private void showStatus() {
        String title = adventurer.isOut()
                ? "You found the way out"
                : "Floor " + level.relief().floorOf(adventurer.feet())
                        + adventurer.keys.stream()
                                .map(key -> ", " + key.name() + " key")
                                .collect(Collectors.joining());
        String text = title + "\nW, A, S, D and the mouse walk. Space finds the way, and Shift hurries.";
        if (!text.equals(status.getText())) {
            status.setText(text);
            context.setTitle(title);
        }
    }
}
