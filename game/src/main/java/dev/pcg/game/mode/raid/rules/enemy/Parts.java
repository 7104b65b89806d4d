package dev.pcg.game.mode.raid.rules.enemy;

import dev.pcg.game.engine.ecs.Component;
import dev.pcg.game.engine.ecs.StateHash;
import dev.pcg.game.engine.ecs.Store;
import dev.pcg.game.engine.ecs.Transform;
import dev.pcg.game.engine.sim.Appearance;
import dev.pcg.game.engine.sim.World;
import dev.pcg.game.mode.raid.rules.content.FoeType;
import dev.pcg.game.mode.raid.rules.content.Part;
import dev.pcg.game.mode.raid.rules.fight.Target;
import dev.pcg.game.mode.raid.rules.symbol.FoeState;
import dev.pcg.game.mode.raid.rules.symbol.RaidEvent;
import dev.pcg.game.mode.raid.rules.symbol.RaidLook;
import java.util.Objects;
import org.joml.Vector3d;
import org.jspecify.annotations.Nullable;

/** Keeps each part in its place on its owner, until it is shot off or its owner is destroyed. */
final class Parts {
    /** Losing a part costs its owner this share of that part's hull. */
    private static final double SHOCK = 0.5;

    private static final class Limb implements Component {
        @Nullable
        Part part;

        int owner;

        @Override
        public void addTo(StateHash hash) {
            hash.add(owner);
        }
    }

    private final World world;
    private final Store<Foe> foes;
    private final Store<Target> targets;
    private final Store<Limb> limbs;
    private final Vector3d up = new Vector3d(0, 1, 0);

    Parts(World world, Store<Foe> foes, Store<Target> targets) {
        this.world = world;
        this.foes = foes;
        this.targets = targets;
        limbs = world.entities.store(Limb::new);
    }

    int grow(int owner, Part part, double toughness) {
        Foe foe = foes.get(owner);
        int id = world.spawn(world.transforms.get(owner));
        world.appearances.add(id).set(RaidLook.PART, part.kind().ordinal(), 0, part.radius());
        Target target = targets.add(id).set(part.radius(), part.hull() * toughness, part.armour());
        target.isCover = part.kind() == Part.Kind.SHIELD;
        target.isSteadfast = true;
        Limb limb = limbs.add(id);
        limb.part = part;
        limb.owner = owner;
        foe.generators += part.kind() == Part.Kind.GENERATOR ? 1 : 0;
        follow(id, part, owner);
        return id;
    }

    /** The enemy that a part belongs to; anything else belongs to itself. */
    int ownerOf(int id) {
        return limbs.has(id) ? limbs.get(id).owner : id;
    }

    void step() {
        for (int place = 0; place < limbs.size(); place++) {
            int id = limbs.id(place);
            int owner = limbs.at(place).owner;
            Part part = Objects.requireNonNull(limbs.at(place).part);
            if (!world.entities.isAlive(owner)) {
                world.entities.delete(id);
            } else if (targets.get(id).points <= 0) {
                breakOff(id, part, owner);
            } else if (foes.get(owner).awake || foes.get(owner).isGuarded || targets.get(id).wasHit) {
                follow(id, part, owner);
            }
        }
    }

    /** Brings every part of an enemy up to date, although it sleeps. */
    void refresh(int owner) {
        for (int place = 0; place < limbs.size(); place++) {
            if (limbs.at(place).owner == owner) {
                follow(limbs.id(place), Objects.requireNonNull(limbs.at(place).part), owner);
            }
        }
    }

    private void follow(int id, Part part, int owner) {
        Foe foe = foes.get(owner);
        Transform body = world.transforms.get(owner);
        Transform pose = world.transforms.get(id).set(body);
        if (part.orbitRate() != 0) {
            pose.rotation.identity();
            pose.turn(up, part.orbitRate() * foe.seconds);
        }
        pose.rotation.transformUnit(part.at(), pose.position).add(body.position);
        Target target = targets.get(id);
        target.isShielded = foe.isGuarded;
        target.isSought = !target.isCover && !foe.isCloaked;
        target.isAbsent = target.isCover && (foe.exposedSeconds > 0 || targets.get(owner).stunSeconds > 0);
        targets.get(owner).wasHit |= target.wasHit;
        target.wasHit = false;
        Appearance appearance = world.appearances.get(id);
        appearance.glow = Math.max(foe.awake ? 1 : 0, appearance.glow);
        appearance.variant = FoeState.of(foe.rank, target.points / target.most, foe.phaseIndex)
                | (target.isShielded ? FoeState.SHIELDED : 0)
                | (target.isAbsent ? FoeState.OPEN : 0)
                | (foe.isCloaked ? FoeState.CLOAKED : 0);
    }

    private void breakOff(int id, Part part, int owner) {
        Foe foe = foes.get(owner);
        Target body = targets.get(owner);
        world.entities.delete(id);
        foe.generators -= part.kind() == Part.Kind.GENERATOR ? 1 : 0;
        body.points = Math.max(body.floor, body.points - (targets.get(id).isCover ? 0 : SHOCK * targets.get(id).most));
        body.wasHit = true;
        boolean isBoss = foe.type.tier() == FoeType.Tier.BOSS;
        world.announce(
                isBoss ? RaidEvent.BOSS_PART_DESTROYED : RaidEvent.PART_DESTROYED,
                world.position(id),
                part.kind().ordinal());
    }
}
