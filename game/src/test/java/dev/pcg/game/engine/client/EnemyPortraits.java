package dev.pcg.game.engine.client;

import dev.pcg.Listener;
import dev.pcg.Recipe;
import dev.pcg.Seed;
import dev.pcg.game.Modes;
import dev.pcg.game.combat.StageModels;
import dev.pcg.game.engine.audio.Audio;
import dev.pcg.game.engine.ecs.Transform;
import dev.pcg.game.engine.render.gpu.Quality;
import dev.pcg.game.engine.sim.CoreLook;
import dev.pcg.game.engine.sim.Figure;
import dev.pcg.game.engine.sim.Look;
import dev.pcg.game.engine.sim.Snapshot;
import dev.pcg.game.engine.sim.Stage;
import dev.pcg.game.engine.sim.StagePlan;
import dev.pcg.game.engine.store.UserFolder;
import dev.pcg.game.mode.raid.rules.content.FoeType;
import dev.pcg.game.mode.raid.rules.content.LevelChoice;
import dev.pcg.game.mode.raid.rules.content.Part;
import dev.pcg.game.mode.raid.rules.content.RaidBiome;
import dev.pcg.game.mode.raid.rules.symbol.FoeState;
import dev.pcg.game.mode.raid.rules.symbol.RaidGauge;
import dev.pcg.game.mode.raid.rules.symbol.RaidLook;
import dev.pcg.gl.Framebuffer;
import dev.pcg.gl.Window;
import dev.pcg.level.Room;
import dev.pcg.mesh.Bounds;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import javax.imageio.ImageIO;
import org.joml.Vector2i;
import org.joml.Vector2ic;
import org.joml.Vector3d;

/** Writes a picture of each of the raid's enemies into the working folder, for the manual. Each is named by its label. */
public final class EnemyPortraits {
    private static final Vector2ic SMALL = new Vector2i(266, 220);
    private static final Vector2ic LARGE = new Vector2i(320, 320);
    private static final Vector2ic THUMBNAIL = new Vector2i(32, 18);
    private static final int WARM_FRAMES = 49;

    /** The frames of a portrait add up to one ripple of a cloak. */
    private static final float FRAME_SECONDS = 0.04f;

    private static final int BURNING = FoeState.of(0, 0, 0);

    /** The distance is in radii of the enemy. */
    private record Portrait(String label, String enemy, String biome, double distance, int state) {
        Portrait(String enemy, String biome, double distance) {
            this(FoeType.named(enemy).name(), enemy, biome, distance, 0);
        }
    }

    private static final List<Portrait> PORTRAITS = List.of(
            new Portrait("drone", "mine", 3.3),
            new Portrait("turret", "mine", 3.5),
            new Portrait("charger", "mine", 3.8),
            new Portrait("sapper", "mine", 3.2),
            new Portrait("thief", "mine", 3.6),
            new Portrait("mite", "ice", 3.8),
            new Portrait("lurker", "ice", 3.6),
            new Portrait("sniper", "ice", 4),
            new Portrait("hive", "ice", 3.2),
            new Portrait("mender", "ice", 3.2),
            new Portrait("cinder", "lava", 3.5),
            new Portrait("hulk", "lava", 3.9),
            new Portrait("bulwark", "station", 3.8),
            new Portrait("Its shield lowered", "bulwark", "station", 4, FoeState.OPEN),
            new Portrait("A cloaked lurker", "lurker", "station", 3.6, FoeState.CLOAKED),
            new Portrait("An open hive", "hive", "station", 3.9, FoeState.OPEN),
            new Portrait("A stunned charger", "charger", "station", 4.4, FoeState.STUNNED),
            new Portrait("A burning drone", "drone", "station", 3.6, BURNING),
            new Portrait("excavator", "mine", 3.6),
            new Portrait("matriarch", "ice", 4),
            new Portrait("overseer", "station", 4),
            new Portrait("reactor", "mine", 4.2),
            new Portrait("forge", "lava", 4.3));

    private final Client client;
    private final Framebuffer target;
    private final Snapshot view = new Snapshot();
    private final Transform eye = new Transform();
    private int ids;

    private EnemyPortraits(Client client, Framebuffer target) {
        this.client = client;
        this.target = target;
    }

    public static void main(String[] args) throws IOException {
        Settings settings = new Settings();
        settings.quality.set(Quality.HIGH);
        settings.fieldOfView.set(50.0);
        try (Window window = Window.open("portraits", LARGE.x(), LARGE.y(), false);
                Client client = new Client(window, settings, Audio.SILENT, UserFolder.usual(), remark -> {});
                Framebuffer target = new Framebuffer(0)) {
            for (RaidBiome biome : RaidBiome.ALL) {
                new EnemyPortraits(client, target).drawThoseOf(biome);
            }
        }
    }

    /** They stand in the largest room of its last site. */
    private void drawThoseOf(RaidBiome biome) throws IOException {
        Seed seed = Seed.of(3);
        Recipe<?> site = biome.layouts(LevelChoice.Place.FINALE).get(0).recipe(seed);
        Stage stage = new StagePlan(1, site, List.of(StageModels.player(seed))).generate(Listener.NONE);
        Bounds room = stage.level().rooms().stream()
                .map(Room::bounds)
                .max(Comparator.comparingDouble(bounds -> bounds.size().length()))
                .orElseThrow();
        eye.set(new Vector3d(room.centre())
                .sub(0.16 * room.size().x(), 0, 0.25 * room.size().z()));
        try (Scenery scenery = ClientMode.of(Modes.RAID).scenery(client, stage, "")) {
            scenery.settle();
            for (Portrait portrait : PORTRAITS) {
                if (portrait.biome.equals(biome.id())) {
                    pose(portrait, biome);
                    draw(portrait, scenery);
                }
            }
        }
    }

    private void pose(Portrait portrait, RaidBiome biome) {
        FoeType type = FoeType.named(portrait.enemy);
        view.clear();
        ids = 1;
        view.set(RaidGauge.BIOME, biome.position());
        add(CoreLook.PLAYER, 0, 0, 1).pose.set(eye);
        Transform body = add(RaidLook.FOE, type.position(), 1 | portrait.state, type.radius()).pose;
        eye.toWorld(body.set(eye).position.set(0, 0, portrait.distance * type.radius()));
        body.rotation.rotateY(Math.PI + 0.45).rotateX(0.18);
        for (Part part : type.phases().get(0).parts()) {
            Transform limb = add(RaidLook.PART, part.kind().ordinal(), 1 | portrait.state, part.radius()).pose;
            limb.set(body);
            if (part.orbitRate() != 0) {
                // At this point of their orbit none hides the face.
                limb.rotation.rotateY(-0.5);
            }
            limb.position.set(limb.toWorld(new Vector3d(part.at())));
        }
    }

    private Figure add(Look look, int model, int state, double radius) {
        Figure figure = view.add(++ids);
        figure.appearance.set(look, model, state, radius).glow = 1;
        return figure;
    }

    private void draw(Portrait portrait, Scenery scenery) throws IOException {
        client.renderer.particles.clear();
        for (int frame = 0; frame <= WARM_FRAMES; frame++) {
            Vector2ic size = FoeType.named(portrait.enemy).tier() == FoeType.Tier.COMMON ? SMALL : LARGE;
            client.drawInto(target, frame < WARM_FRAMES ? THUMBNAIL : size, 0, () -> {
                scenery.advance(view, FRAME_SECONDS, Viewpoint.COCKPIT);
                scenery.draw(view, Viewpoint.COCKPIT, false);
                client.ageParticles(FRAME_SECONDS);
            });
        }
        String name = (10 + PORTRAITS.indexOf(portrait)) + "/" + portrait.label + ".png";
        Files.createDirectories(Path.of(name).getParent());
        ImageIO.write(target.screenshot(), "png", Path.of(name).toFile());
    }
}
