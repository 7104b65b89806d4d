package dev.pcg.game.combat.view;

import dev.pcg.game.combat.CombatEvent;
import dev.pcg.game.combat.weapon.Slot;
import dev.pcg.game.engine.render.scene.DrawList;
import dev.pcg.game.engine.render.scene.Particles;
import dev.pcg.game.engine.render.scene.Spray;
import dev.pcg.game.engine.sim.CoreEvent;
import dev.pcg.game.engine.sim.Event;
import dev.pcg.gl.render.Tint;
import dev.pcg.level.Side;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** What is seen of events: sparks, flashes, shock waves, and the jolt of being hit. */
public final class Effects {
    // Sizes of explosion.
    public static final float SMALL = 0.4f;
    public static final float HUGE = 3;

    private static final float USUAL_BLAST_METRES = 8;
    private static final float HIT_FLASH_SECONDS = 0.12f;
    private static final float TRACER_SECONDS = 0.14f;

    /** A light that fades, with a ring that spreads if it has a wave. */
    private record Flash(
            Vector3dc position, Tint colour, float strength, float radius, float wave, double start, float seconds) {}

    private record Tracer(Vector3dc middle, Vector3dc half, Tint colour, double radius, double start, float seconds) {}

    private final List<Tracer> tracers = new ArrayList<>();
    private final List<Flash> flashes = new ArrayList<>();
    private final Map<Integer, Double> hitTimes = new HashMap<>();
    private final DrawList scene;
    private final Particles particles;
    private double clock;
    private float hurt;
    private float shake;

    public Effects(DrawList scene, Particles particles) {
        this.scene = scene;
        this.particles = particles;
    }

    void react(Event event) {
        if (event.kind == CoreEvent.WALL_BUMPED) {
            jolt(0, 0.25f);
        } else if (event.kind == CoreEvent.ENEMY_DESTROYED || event.kind == CoreEvent.PLAYER_DESTROYED) {
            boolean isEnemy = event.kind == CoreEvent.ENEMY_DESTROYED;
            explode(event, isEnemy && event.value > 3 ? HUGE : isEnemy && event.value == 0 ? SMALL : 1);
        }
        if (!(event.kind instanceof CombatEvent kind)) {
            return;
        }
        Vector3d at = new Vector3d(event.position).fma(0.35, event.direction);
        switch (kind) {
            case SHOT_FIRED -> flash(at.fma(1.5, event.direction), SignalColours.PLAYER_FIRE, 1.2f, 7, 0, 0.09f);
            case ENEMY_FIRED -> flash(at, SignalColours.ofRank(event.value), 4, 7, 0, 0.14f);
            case WALL_HIT -> {
                particles.emit(Spray.DUST, at, event.direction, SignalColours.SMOKE);
                particles.emit(Spray.SPARKS, at, event.direction, SignalColours.ofRank(event.value));
                flash(at, SignalColours.ofRank(event.value), 5, 4.5f, 0, 0.22f);
            }

            case ENEMY_HIT -> {
                hitTimes.put(event.value, clock);
                particles.emit(Spray.SPARKS, at, event.direction, SignalColours.FIRE);
                flash(at, SignalColours.FIRE, 4, 6, 0, 0.15f);
            }
            case WEAPON_FIRED -> {
                Slot slot = Slot.weapon(event.value);
                boolean heavy = slot == Slot.SHOTGUN || slot == Slot.ROCKETS || slot == Slot.RAM;
                flash(
                        at.fma(slot == Slot.RAM ? 4 : 1.5, event.direction),
                        SignalColours.ofWeapon(slot),
                        heavy ? 4 : 1.5f,
                        8,
                        slot == Slot.RAM ? 2 : 0,
                        heavy ? 0.25f : 0.08f);
                shake = Math.max(shake, heavy ? 0.5f : 0.1f);
            }
            case TRACER ->
                beam(
                        event.position,
                        event.direction,
                        SignalColours.ofWeapon(Slot.weapon(event.value)),
                        0.09,
                        TRACER_SECONDS);
            case BLAST -> explode(event, Math.max(SMALL, Math.min(1, event.value / USUAL_BLAST_METRES)));
            case PLAYER_HIT -> {
                hurt = Math.min(1.5f, hurt + 0.8f);
                shake = Math.max(shake, 0.6f);
            }
            case CRYSTAL_SHATTERED -> {
                particles.emit(Spray.GLITTER, at, event.direction, Tint.of(event.value));
                flash(at, Tint.of(event.value), 14, 11, 3, 0.45f);
            }
            case BLUE_SHARD_COLLECTED, RED_SHARD_COLLECTED -> flash(at, Tint.of(event.value), 1.5f, 8, 0, 0.25f);
            default -> {}
        }
    }

    /** Reddens and shakes the view by at least so much. */
    public void jolt(float leastHurt, float leastShake) {
        hurt = Math.max(hurt, leastHurt);
        shake = Math.max(shake, leastShake);
    }

    /** A line of light along the whole of a direction, which fades. */
    public void beam(Vector3dc from, Vector3dc along, Tint colour, double radius, float seconds) {
        tracers.add(new Tracer(
                from.fma(0.5, along, new Vector3d()), along.mul(0.5, new Vector3d()), colour, radius, clock, seconds));
    }

    /** The size is 1 for a ship's. Small ones leave a fight in view. */
    public void explode(Event event, float size) {
        boolean huge = size >= HUGE;
        float share = Math.min(1, size);
        Vector3d at = new Vector3d(event.position).fma(0.35, event.direction);
        for (Side side : huge ? Side.ALL : List.<Side>of()) {
            Vector3d aside = new Vector3d(side.direction());
            particles.emit(Spray.FIRE, at.fma(3, aside, new Vector3d()), aside.mul(0.6), SignalColours.FIRE);
            particles.emit(Spray.EMBERS, at, aside, SignalColours.FIRE);
        }
        particles.emit(Spray.SMOKE.reduced(share), at, event.direction, SignalColours.SMOKE);
        particles.emit(Spray.FIRE.reduced(share), at, event.direction, SignalColours.FIRE);
        particles.emit(Spray.EMBERS.reduced(share), at, event.direction, SignalColours.FIRE);
        flash(at, SignalColours.FIRE, 7 * size, 8 + 14 * size, 9 * size, 0.35f + 0.4f * size);
        shake = Math.max(shake, Math.min(1, 6 * share / scene.camera.distanceTo(at)));
    }

    public void advance(float seconds) {
        clock += seconds;
        hurt *= (float) Math.exp(-4 * seconds);
        shake *= (float) Math.exp(-7 * seconds);
        tracers.removeIf(tracer -> clock >= tracer.start + tracer.seconds);
        flashes.removeIf(flash -> clock >= flash.start + flash.seconds);
        hitTimes.values().removeIf(time -> clock >= time + HIT_FLASH_SECONDS);
    }

    public void submit() {
        for (Tracer tracer : tracers) {
            scene.glow(
                    DrawList.Glow.BOLT,
                    tracer.middle,
                    tracer.radius,
                    tracer.half,
                    tracer.colour,
                    5 * (1 - (float) (clock - tracer.start) / tracer.seconds));
        }
        for (Flash flash : flashes) {
            float left = 1 - (float) (clock - flash.start) / flash.seconds;
            scene.lights.add(flash.position, flash.colour, flash.strength * left * left, flash.radius, 0.04f);
            if (flash.wave > 0) {
                double radius = flash.wave * (1.05 - left * left * left);
                scene.glow(
                        DrawList.Glow.RING,
                        flash.position,
                        radius,
                        DrawList.NO_STREAK,
                        flash.colour,
                        1.6f * left * left * left * left);
                scene.glow(
                        DrawList.Glow.HALO,
                        flash.position,
                        flash.wave * 0.6,
                        DrawList.NO_STREAK,
                        flash.colour,
                        5 * (float) Math.pow(left, 12));
            }
        }
    }

    public double clock() {
        return clock;
    }

    /** From 0 to about 1, as is the shake. */
    float hurt() {
        return hurt;
    }

    float shake() {
        return shake;
    }

    /** How white an entity is from a hit. */
    public float flashOf(int id) {
        Double time = hitTimes.get(id);
        return time == null ? 0 : 1.5f * (1 - (float) (clock - time) / HIT_FLASH_SECONDS);
    }

    public void flash(Vector3dc at, Tint colour, float strength, float radius, float wave, float seconds) {
        flashes.add(new Flash(at, colour, strength, radius, wave, clock, seconds));
    }
}
