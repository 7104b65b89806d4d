package dev.pcg.game.mode.campaign.render;

import dev.pcg.game.combat.view.Effects;
import dev.pcg.game.combat.view.SignalColours;
import dev.pcg.game.engine.render.scene.DrawList;
import dev.pcg.game.engine.render.scene.Particles;
import dev.pcg.game.engine.render.scene.Spray;
import dev.pcg.game.engine.sim.Event;
import dev.pcg.game.engine.sim.Snapshot;
import dev.pcg.game.mode.campaign.rules.BurnPlan;
import dev.pcg.game.mode.campaign.rules.CampaignEvent;
import dev.pcg.gl.render.Tint;
import java.util.ArrayList;
import java.util.List;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** What is seen of a campaign's events. */
final class OrbitEffects {
    private static final Spray RUBBLE = new Spray(90, 3, 0.55f, 24, 2.2f, 1, 3, 1.2f, 0, 0.03f, 0);
    private static final Spray DUST = new Spray(14, 0.12f, 3, 9, 2.5f, 1, 3, 1.2f, 1.4f, 0, 0.5f);
    private static final Spray BLAZE = new Spray(36, 3, 2.2f, 24, 1.4f, 1, 2, 3, 1.3f, 0, 0.45f);
    private static final Spray PLUME = new Spray(160, 3, 0.6f, 55, 1.5f, 0.16f, 2, 1.4f, 0, 0.04f, 0);
    private static final Spray INTAKE = new Spray(110, 3, 0.5f, 42, 1, 0.25f, 4, 1.6f, 0, 0.04f, 0);
    private static final float FULL_SIZE_METRES = 300;
    private static final double BEAM_SECONDS = 0.3;

    /** Its ends are from the base, which moves on while it fades. */
    private record Beam(Vector3dc middle, Vector3dc half, Tint colour, double start) {}

    /** Each from 1 at its event down to 0. */
    float hurt;

    float thrust;
    /** From 0 up to 1, once the hole has been entered. */
    float jump;

    private final List<Beam> beams = new ArrayList<>();
    private final DrawList scene;
    private final Particles particles;
    private final Effects flashes;
    private boolean hasJumped;

    OrbitEffects(DrawList scene, Particles particles) {
        this.scene = scene;
        this.particles = particles;
        flashes = new Effects(scene, particles);
        particles.clear();
    }

    void advance(Snapshot view, Vector3dc base, float seconds) {
        flashes.advance(seconds);
        hurt *= (float) Math.exp(-4 * seconds);
        thrust *= (float) Math.exp(-1.6 * seconds);
        jump = hasJumped ? Math.min(1, jump + seconds / 1.5f) : 0;
        beams.removeIf(beam -> flashes.clock() >= beam.start + BEAM_SECONDS);
        for (int i = 0; i < view.events.size(); i++) {
            react(view.events.get(i), base);
        }
    }

    void submit(Vector3dc base) {
        flashes.submit();
        for (Beam beam : beams) {
            float left = (float) (1 - (flashes.clock() - beam.start) / BEAM_SECONDS);
            double width = Math.max(0.35, scene.camera.distanceTo(base) / 350);
            scene.glow(
                    DrawList.Glow.BOLT, beam.middle.add(base, new Vector3d()), width, beam.half, beam.colour, 6 * left);
        }
    }

    private void react(Event event, Vector3dc base) {
        if (!(event.kind instanceof CampaignEvent kind)) {
            return;
        }
        Vector3d at = new Vector3d(event.position);
        switch (kind) {
            case BURN -> {
                thrust = 1;
                emit(PLUME, at, BurnPlan.ahead(event.direction).negate(), Tint.of(OrbitColours.TARGET));
                wave(at, OrbitColours.TARGET, 16);
            }
            case ROCK_COLLECTED, ROCK_DOCKED -> {
                emit(INTAKE, at, BurnPlan.ahead(base.sub(at, new Vector3d())), Tint.of(OrbitColours.MASS));
                wave(at, OrbitColours.BASE, 24);
            }
            case ROCK_SHATTERED, ROCKS_COLLIDED -> {
                emit(DUST, at, DrawList.NO_STREAK, Tint.of(OrbitColours.ROCK));
                emit(RUBBLE, at, DrawList.NO_STREAK, SignalColours.FIRE);
                wave(at, OrbitColours.MASS, event.kind == CampaignEvent.ROCK_SHATTERED ? 18 : 8);
            }
            case ROCK_SHOT, RAIDER_DESTROYED -> explode(at, 14);
            case BASE_DESTROYED -> explode(at, 70);
            case ROCK_LOST -> wave(at, event.value == 1 ? OrbitColours.ENERGY : OrbitColours.DANGER, 14);
            case SITE_REACHED -> wave(at, OrbitColours.SITE, 28);
            case MASS_SPENT -> wave(at, OrbitColours.BASE, 10);
            case BASE_HIT -> hurt = Math.min(1, hurt + 0.3f + event.value / 12f);
            case ZONE_LEFT, PLAN_UPSET -> wave(at, OrbitColours.DANGER, 34);
            case STORY_TOLD -> flashes.flash(DrawList.NO_STREAK, Tint.of(OrbitColours.SITE), 0, 1, 380, 3);
            case DEFENCE_FIRED, RAIDER_FIRED -> {
                Vector3d half = event.direction.mul(0.5, new Vector3d());
                boolean isOurs = event.kind == CampaignEvent.DEFENCE_FIRED;
                Tint colour = Tint.of(isOurs ? OrbitColours.BASE : OrbitColours.DANGER);
                beams.add(new Beam(half.mul(isOurs ? 1 : -1, new Vector3d()), half, colour, flashes.clock()));
            }
            case HOLE_ENTERED -> {
                hasJumped = true;
                wave(DrawList.NO_STREAK, OrbitColours.TARGET, 300);
            }
            default -> {}
        }
    }

    /** Sprays are sized to be seen from over the whole orbit, and are finer from nearby. */
    private void emit(Spray spray, Vector3dc at, Vector3dc direction, Tint colour) {
        float share = Math.max(0.2f, Math.min(1.6f, scene.camera.distanceTo(at) / FULL_SIZE_METRES));
        particles.emit(spray.sized(share), at, direction, colour);
    }

    private void explode(Vector3dc at, float radius) {
        emit(BLAZE, at, DrawList.NO_STREAK, SignalColours.FIRE);
        emit(RUBBLE, at, DrawList.NO_STREAK, SignalColours.FIRE);
        flashes.flash(at, SignalColours.FIRE, 6, 3 * radius, radius, 1);
    }

    private void wave(Vector3dc at, int colour, float radius) {
        flashes.flash(at, Tint.of(colour), 2, 2 * radius, radius, 1.1f);
    }
}
