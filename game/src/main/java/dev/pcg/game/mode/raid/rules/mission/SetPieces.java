package dev.pcg.game.mode.raid.rules.mission;

import dev.pcg.game.engine.ecs.Entities;
import dev.pcg.game.engine.sim.World;
import dev.pcg.game.mode.raid.rules.content.Hazard;
import dev.pcg.game.mode.raid.rules.content.SetPiece;
import dev.pcg.game.mode.raid.rules.enemy.Foes;
import dev.pcg.game.mode.raid.rules.place.Doors;
import dev.pcg.game.mode.raid.rules.place.Waypoints;
import dev.pcg.game.mode.raid.rules.symbol.RaidEvent;
import dev.pcg.level.LinkKind;
import dev.pcg.level.Room;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;
import org.joml.Vector3dc;
import org.joml.Vector3f;

/** Furnishes the rooms that have a role, and springs their traps. */
final class SetPieces {
    /** Doors that were sealed for waves open after this long, whatever is left. */
    private static final double LONGEST_LOCKDOWN_SECONDS = 60;

    private static final double DOOR_GAP = 4;

    private static final class Fight {
        final Room room;
        final SetPiece piece;
        final List<Integer> doors = new ArrayList<>();
        BitSet inside = new BitSet();
        int key;
        int boss;
        int wavesSent;
        boolean isOn;
        boolean isOver;
        double seconds;

        Fight(Room room, SetPiece piece) {
            this.room = room;
            this.piece = piece;
        }
    }

    private final World world;
    private final Doors doors;
    private final Foes foes;
    private final Ground ground;
    private final Garrison garrison;
    private final Spoils spoils;
    private final List<Fight> fights = new ArrayList<>();
    private final Vector3f place = new Vector3f();
    private int sealedBy = Entities.NONE;

    SetPieces(World world, Doors doors, Foes foes, Ground ground, Garrison garrison, Spoils spoils) {
        this.world = world;
        this.doors = doors;
        this.foes = foes;
        this.ground = ground;
        this.garrison = garrison;
        this.spoils = spoils;
    }

    /** The boss and the keys must be there already. */
    void populate(int boss, int[] keys) {
        for (Room room : ground.level.rooms()) {
            SetPiece.of(room).ifPresent(piece -> furnish(new Fight(room, piece), boss, keys));
        }
    }

    /** An enemy of a wave that keeps the player sealed in, or {@link Entities#NONE}. */
    int sealedBy() {
        return sealedBy;
    }

    void step(int playerNode) {
        sealedBy = Entities.NONE;
        for (int i = 0; i < fights.size(); i++) {
            Fight fight = fights.get(i);
            if (!fight.isOn && !fight.isOver && isSprung(fight, playerNode)) {
                fight.isOn = true;
                seal(fight, true);
                if (world.entities.isAlive(fight.boss)) {
                    foes.wake(fight.boss);
                }
            }
            if (fight.isOn) {
                carryOn(fight, i + 1);
            }
        }
    }

    private void furnish(Fight fight, int boss, int[] keys) {
        Room room = fight.room;
        SetPiece piece = fight.piece;
        piece.guards().forEach(id -> garrison.guard(room, id));
        piece.supplies().forEach(supply -> spoils.leave(ground.anywhereIn(room), supply));
        garrison.strew(ground.site.biome().hazard(), piece.hazards(), room);
        garrison.strew(Hazard.MINE, piece.mines(), room);
        if (piece.waves().isEmpty() && !piece.chest().isEmpty()) {
            spoils.leaveChest(ground.heartOf(room), piece.chest());
        }
        if (piece.seals() || piece.hidden()) {
            enclose(fight);
        }
        boolean isHiddenByPlan = ground.level.connections().stream()
                .anyMatch(
                        link -> link.kind() == LinkKind.SECRET && (link.from() == room.id() || link.to() == room.id()));
        if (piece.hidden() && !isHiddenByPlan && fight.doors.size() == 1) {
            doors.hide(fight.doors.get(0));
        }
        fight.boss = room.role().equals(SetPiece.BOSS) ? boss : Entities.NONE;
        fight.key = IntStream.of(keys)
                .filter(key -> piece.springsOnKey()
                        && room.bounds().contains(world.position(key).get(place)))
                .findFirst()
                .orElse(Entities.NONE);
        if (fight.boss != Entities.NONE || !piece.waves().isEmpty()) {
            fights.add(fight);
        }
    }

    private void enclose(Fight fight) {
        Vector3dc heart = ground.heartOf(fight.room);
        int start = ground.waypoints.nearest(heart, 0);
        if (start != Waypoints.NONE) {
            fight.inside = ground.waypoints.enclosure(start, fight.doors);
            boolean leaks = fight.inside.stream()
                    .anyMatch(node -> ground.level
                            .roomAt(ground.waypoints.position(node).get(place))
                            .filter(other -> other.id() != fight.room.id())
                            .isPresent());
            if (leaks) {
                fight.doors.clear();
            }
        }
    }

    private boolean isSprung(Fight fight, int playerNode) {
        if (fight.key != Entities.NONE) {
            return !world.entities.isAlive(fight.key);
        }
        Vector3dc player = world.position(world.player);
        boolean isIn = fight.room.bounds().contains(player.get(place))
                && (fight.doors.isEmpty()
                        || (playerNode != Waypoints.NONE
                                && fight.inside.get(playerNode)
                                && doors.firstOn(player, ground.waypoints.position(playerNode), false) == Doors.NONE));
        for (int i = 0; i < fight.doors.size(); i++) {
            isIn &= doors.centre(fight.doors.get(i)).distance(player) > DOOR_GAP;
        }
        return isIn && (fight.boss == Entities.NONE || world.entities.isAlive(fight.boss));
    }

    private void carryOn(Fight fight, int wave) {
        fight.seconds += World.TICK_SECONDS;
        int member = garrison.memberOf(wave);
        if (member == Entities.NONE && fight.wavesSent < fight.piece.waves().size()) {
            fight.piece
                    .waves()
                    .get(fight.wavesSent++)
                    .forEach(id -> garrison.warpIn(id, ground.anywhereIn(fight.room), wave));
            member = garrison.memberOf(wave);
        }
        boolean isOver = fight.boss == Entities.NONE
                ? member == Entities.NONE || fight.seconds > LONGEST_LOCKDOWN_SECONDS
                : !world.entities.isAlive(fight.boss);
        if (isOver) {
            fight.isOn = false;
            fight.isOver = true;
            seal(fight, false);
            if (!fight.piece.chest().isEmpty() && member == Entities.NONE) {
                spoils.leaveChest(ground.heartOf(fight.room), fight.piece.chest());
            }
        } else if (!fight.doors.isEmpty()) {
            sealedBy = member;
        }
    }

    private void seal(Fight fight, boolean sealed) {
        fight.doors.forEach(door -> doors.seal(door, sealed));
        if (!fight.doors.isEmpty()) {
            world.announce(sealed ? RaidEvent.LOCKDOWN : RaidEvent.LOCKDOWN_LIFTED, ground.heartOf(fight.room), 0);
        }
    }
}
