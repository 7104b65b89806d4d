package example.libgdx;

import com.badlogic.gdx.ApplicationAdapter;
import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.Input.Keys;
import com.badlogic.gdx.backends.lwjgl3.Lwjgl3Application;
import com.badlogic.gdx.backends.lwjgl3.Lwjgl3ApplicationConfiguration;
import com.badlogic.gdx.graphics.Color;
import com.badlogic.gdx.graphics.g2d.BitmapFont;
import com.badlogic.gdx.graphics.g2d.SpriteBatch;
import com.badlogic.gdx.graphics.glutils.ShapeRenderer;
import com.badlogic.gdx.utils.Align;
import com.badlogic.gdx.utils.ScreenUtils;
import dev.pcg.Seed;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Map;
import org.joml.Vector2i;
import org.joml.Vector2ic;

/** Walk an endless crypt, laid out anew from one plan for each floor: find two keys, pass the boss, and go down. */
public final class Roguelike extends ApplicationAdapter {
    private static final int WIDTH = 1280;
    private static final int HEIGHT = 720;
    private static final float STEP_SECONDS = 0.09f;
    private static final Map<Integer, Vector2ic> WAYS = Map.of(
            Keys.LEFT,
            new Vector2i(-1, 0),
            Keys.RIGHT,
            new Vector2i(1, 0),
            Keys.UP,
            new Vector2i(0, -1),
            Keys.DOWN,
            new Vector2i(0, 1));

    private final Crypt crypt = Crypt.load();
    private final Seed run = Seed.of(42);
    private final Deque<Vector2ic> travel = new ArrayDeque<>();
    private Loading loading = new Loading(crypt, run, 0);
    private float sinceStep;
    private SpriteBatch batch;
    private ShapeRenderer shapes;
    private BitmapFont font;
    private FloorView view;

    public static void main(String[] args) {
        Lwjgl3ApplicationConfiguration window = new Lwjgl3ApplicationConfiguration();
        window.setWindowedMode(WIDTH, HEIGHT);
        window.disableAudio(true);
        new Lwjgl3Application(new Roguelike(), window);
    }

    @Override
    public void create() {
        batch = new SpriteBatch();
        shapes = new ShapeRenderer();
        font = new BitmapFont();
        view = new FloorView(crypt.tiler());
    }

    @Override
    public void render() {
        ScreenUtils.clear(Color.BLACK);
        if (!loading.floor.isDone()) {
            bar(Color.DARK_GRAY, WIDTH / 2 - 200, HEIGHT / 2, 400, 12);
            bar(Color.SKY, WIDTH / 2 - 200, HEIGHT / 2, (int) (400 * loading.share), 12);
            say(loading.phase, HEIGHT / 2 + 40);
            return;
        }
        Floor floor = loading.floor.join();
        walk(floor);
        batch.begin();
        view.draw(batch, floor, WIDTH / 2, HEIGHT / 2);
        batch.end();
        bar(Color.BLACK, 0, 0, WIDTH, 36);
        say(floor.news, 24);
        Gdx.graphics.setTitle("Floor " + (floor.depth + 1) + ", " + floor.keysHeld.size() + " of 2 keys");
        if (floor.player.equals(floor.exit)) {
            travel.clear();
            loading = new Loading(crypt, run, floor.depth + 1);
        }
    }

    private void walk(Floor floor) {
        sinceStep += Gdx.graphics.getDeltaTime();
        WAYS.forEach((key, way) -> {
            if (Gdx.input.isKeyJustPressed(key) || (Gdx.input.isKeyPressed(key) && sinceStep > STEP_SECONDS)) {
                travel.clear();
                floor.step(new Vector2i(floor.player).add(way));
                sinceStep = 0;
            }
        });
        if (Gdx.input.isKeyJustPressed(Keys.SPACE) && travel.isEmpty()) {
            travel.addAll(floor.travel());
        }
        if (!travel.isEmpty()) {
            floor.step(travel.remove());
        }
    }

    private void bar(Color colour, int x, int y, int width, int height) {
        shapes.begin(ShapeRenderer.ShapeType.Filled);
        shapes.setColor(colour);
        shapes.rect(x, y, width, height);
        shapes.end();
    }

    private void say(String text, int y) {
        batch.begin();
        font.draw(batch, text, 0, y, WIDTH, Align.center, false);
        batch.end();
    }
}
