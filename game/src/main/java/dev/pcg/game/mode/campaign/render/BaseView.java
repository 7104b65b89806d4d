package dev.pcg.game.mode.campaign.render;

import dev.pcg.game.engine.ecs.Transform;
import dev.pcg.game.engine.render.scene.DrawList;
import dev.pcg.game.engine.sim.Event;
import dev.pcg.game.engine.sim.Figure;
import dev.pcg.game.engine.sim.Snapshot;
import dev.pcg.game.mode.campaign.rules.BaseModule;
import dev.pcg.game.mode.campaign.rules.CampaignEvent;
import dev.pcg.game.mode.campaign.rules.HomeBase;
import dev.pcg.game.mode.campaign.rules.Outfit;
import dev.pcg.gl.render.InstancedMesh;
import dev.pcg.gl.render.Tint;
import dev.pcg.planet.Asteroid;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** The base: its asteroid, those that are docked to it, and a module or an empty pad in each slot. It faces the hole. */
public final class BaseView implements AutoCloseable {
    /** The usual camera looks this far from the way to the hole, which is then behind the base and to one side. */
    public static final double VIEW_YAW = -0.33;
    /** The base is tipped toward that camera, so that its far slots show. */
    private static final double TIP = 0.36;

    private static final double ANNEX_RADIUS = 4.3;

    /** Of each docked asteroid. The one toward the usual camera hangs low, so that it hides no slot. */
    private static final List<Vector3dc> ANNEXES =
            List.of(new Vector3d(-11.6, 0, -0.5), new Vector3d(9.6, 0, 6.8), new Vector3d(-2.6, -1.2, -10.6));
    /** From an asteroid's top. */
    private static final double HOME_TILT = 0.74;

    private static final double ANNEX_TILT = 0.62;
    /** Pads lean out by this share of the slope that they stand on. */
    private static final double LEAN = 0.4;

    private static final double RISING_SECONDS = 0.9;

    private final BlackHole hole;
    private final DrawList scene;
    private final Asteroid asteroid;
    private final InstancedMesh rock;
    private final InstancedMesh truss;
    private final List<InstancedMesh> modules;
    private final List<Transform> pads;
    private final Transform frame = new Transform();
    private final Transform part = new Transform();
    private final double[] secondsBuilt = new double[Outfit.MOST_SLOTS];

    BaseView(Asteroid asteroid, BlackHole hole, DrawList scene) {
        this.asteroid = asteroid;
        this.hole = hole;
        this.scene = scene;
        rock = Facets.of(asteroid, hole.sunlit);
        truss = InstancedMesh.of(ModuleMeshes.truss(), hole.sunlit);
        modules = BaseModule.ALL.stream()
                .map(module -> InstancedMesh.of(ModuleMeshes.of(module), hole.sunlit))
                .toList();
        pads = IntStream.range(0, Outfit.MOST_SLOTS).mapToObj(this::pad).toList();
        Arrays.fill(secondsBuilt, RISING_SECONDS);
    }

    /** The turn about y that points a base at a place toward the hole. */
    public static double heading(Vector3dc position) {
        return Math.atan2(-position.x(), -position.z());
    }

    /** A point so high over a slot's pad, as the base was last placed. */
    public Vector3d over(int slot, double height) {
        return frame.toWorld(pads.get(slot).toWorld(new Vector3d(0, height, 0)));
    }

    void advance(Snapshot view, double seconds) {
        Arrays.setAll(secondsBuilt, slot -> secondsBuilt[slot] + seconds);
        for (int i = 0; i < view.events.size(); i++) {
            Event event = view.events.get(i);
            if (event.kind == CampaignEvent.MODULE_BUILT || event.kind == CampaignEvent.MODULE_DEMOLISHED) {
                secondsBuilt[Math.floorMod(event.value, Outfit.MOST_SLOTS)] = 0;
            }
        }
    }

    /** The thrust is from 0 to 1, and lights the engines. */
    void submit(Figure base, Outfit outfit, float flash, float thrust) {
        frame.position.set(base.pose.position);
        frame.rotation
                .rotationY(heading(frame.position) + VIEW_YAW)
                .rotateX(-TIP)
                .rotateY(-VIEW_YAW);
        hole.light(rock, frame, HomeBase.RADIUS / asteroid.radius(), Tint.BLACK, flash, 0);
        for (int slot = 0; slot < outfit.slots().size(); slot++) {
            if (slot >= Outfit.HOME_SLOTS && slot % Outfit.ANNEX_SLOTS == 0) {
                submitAnnex(annexOf(slot), flash);
            }
            BaseModule module = outfit.slots().get(slot);
            Tint colour = Tint.of(OrbitColours.of(module));
            double left = Math.max(0, 1 - secondsBuilt[slot] / RISING_SECONDS);
            place(pads.get(slot));
            hole.light(
                    modules.get(module.ordinal()),
                    part,
                    1 - 0.6 * left * left * left,
                    Tint.BLACK,
                    (float) (3 * left * left),
                    0);
            scene.lights.add(over(slot, 2.8), colour, 0.5f + (float) (8 * left), 5.5f, 0.1f);
            if (left > 0) {
                scene.glow(
                        DrawList.Glow.RING, over(slot, 1), 5 * (1.1 - left * left), DrawList.NO_STREAK, colour, (float)
                                (3 * left));
            }
            if (module == BaseModule.ENGINE && thrust > 0.02) {
                Vector3d flame = over(slot, 2.3 + 3 * thrust);
                scene.glow(
                        DrawList.Glow.BOLT,
                        flame,
                        1.3,
                        over(slot, 2.3).sub(flame).mul(0.8),
                        colour,
                        8 * thrust);
            }
        }
    }

    @Override
    public void close() {
        rock.close();
        truss.close();
        modules.forEach(InstancedMesh::close);
    }

    private void submitAnnex(int annex, float flash) {
        Transform local = new Transform().set(ANNEXES.get(annex));
        local.rotation.rotationY(annex + 1);
        place(local);
        hole.light(rock, part, ANNEX_RADIUS / asteroid.radius(), Tint.BLACK, flash, 0);
        Vector3dc way = ANNEXES.get(annex);
        local.position.mul(0.56).add(0, 1.2, 0);
        local.rotation.rotationY(Math.atan2(way.x(), way.z())).rotateX(-Math.asin(way.y() / way.length()));
        place(local);
        hole.light(truss, part, 3, Tint.BLACK, flash, 0);
    }

    private void place(Transform local) {
        frame.toWorld(part.position.set(local.position));
        frame.rotation.mul(local.rotation, part.rotation);
    }

    /** One on top of the first asteroid and five round it, then three on each of the others. */
    private Transform pad(int slot) {
        boolean isHome = slot < Outfit.HOME_SLOTS;
        double tilt = isHome ? slot == 0 ? 0 : HOME_TILT : ANNEX_TILT;
        double angle = isHome
                ? 0.97 + 2 * Math.PI * slot / (Outfit.HOME_SLOTS - 1)
                : 0.4 + 2 * Math.PI * slot / Outfit.ANNEX_SLOTS;
        Vector3d way = new Vector3d(Math.sin(tilt) * Math.sin(angle), Math.cos(tilt), Math.sin(tilt) * Math.cos(angle));
        double ground = (isHome ? HomeBase.RADIUS : ANNEX_RADIUS)
                * (1
                        + asteroid.at(isHome ? way : way.rotateY(-annexOf(slot) - 1, new Vector3d()))
                                        .height()
                                / asteroid.radius());
        Transform pad = new Transform().set(way.mul(ground + 0.65));
        pad.rotation.rotationY(angle).rotateX(LEAN * tilt).rotateY(-angle);
        if (!isHome) {
            pad.position.add(ANNEXES.get(annexOf(slot)));
        }
        return pad;
    }

    private static int annexOf(int slot) {
        return (slot - Outfit.HOME_SLOTS) / Outfit.ANNEX_SLOTS;
    }
}
