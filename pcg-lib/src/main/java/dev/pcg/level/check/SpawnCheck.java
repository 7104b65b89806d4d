package dev.pcg.level.check;

import static dev.pcg.internal.Lists.toReadOnlyList;

import dev.pcg.data.Names;
import dev.pcg.internal.BoxTree;
import dev.pcg.level.Level;
import dev.pcg.level.Room;
import dev.pcg.level.Spawn;
import dev.pcg.level.SpawnKind;
import dev.pcg.mesh.Vectors;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import org.joml.Vector3d;
import org.joml.Vector3f;

/** Judges the spawns, one by one and against each other. */
final class SpawnCheck {
    private static final double FACING_ERROR = 0.01;

    private final Level level;
    private final SealedMesh walls;
    private final Findings findings;

    SpawnCheck(Level level, SealedMesh walls, Findings findings) {
        this.level = level;
        this.walls = walls;
        this.findings = findings;
    }

    /** Gives the player, the exit and the keys, unless one of them is missing, doubled or in the rock. */
    Optional<Stops> run() {
        List<SpawnClearance> bodies = new ArrayList<>();
        List<SpawnClearance> stops = new ArrayList<>();
        boolean stopsAreOpen = true;
        for (Spawn spawn : level.spawns()) {
            boolean isOpen = false;
            if (isWellFormed(spawn)) {
                SpawnClearance body = SpawnClearance.of(spawn, walls);
                isOpen = judgePlace(body);
                bodies.add(body);
                if (spawn.kind().isEssential()) {
                    stops.add(body);
                }
            }
            stopsAreOpen &= isOpen || !spawn.kind().isEssential();
        }
        findOverlaps(bodies);
        return stopsAreOpen ? count(stops) : Optional.empty();
    }

    private boolean isWellFormed(Spawn spawn) {
        double facing = Vectors.length(
                spawn.facing().x(), spawn.facing().y(), spawn.facing().z());
        String problem;
        if (!Vectors.isFinite(spawn.position()) || !(spawn.radius() > 0 && Float.isFinite(spawn.radius()))) {
            problem = " needs a finite position and a radius above 0";
        } else if (!(Math.abs(facing - 1) <= FACING_ERROR)) {
            problem = " needs a facing of length 1";
        } else if ((spawn.kind() == SpawnKind.KEY) != (spawn.namedKey() != null)) {
            problem = spawn.namedKey() == null ? " must say which key it is" : " must be of the kind 'key'";
        } else {
            return true;
        }
        findings.add(Fault.Kind.BAD_SPAWN, Findings.describe(spawn) + problem, new Vector3d(spawn.position()));
        return false;
    }

    /** Returns whether it is in open space. */
    private boolean judgePlace(SpawnClearance body) {
        Spawn spawn = body.spawn();
        if (!walls.isOpen(body.inside())) {
            report(Fault.Kind.SPAWN_IN_ROCK, body, " is in the rock");
            return false;
        }
        if (body.cutsInto(walls)) {
            report(Fault.Kind.SPAWN_IN_ROCK, body, " cuts into a wall; move it, or give it a smaller radius");
        }
        Optional<Room> room = level.roomHolding(spawn);
        if (room.map(Room::id).orElse(Room.NONE) != spawn.room()) {
            report(
                    Fault.Kind.BAD_SPAWN,
                    body,
                    " is not in " + (spawn.room() == Room.NONE ? "a passage" : "room " + spawn.room())
                            + ", as it says");
        }
        if (spawn.kind().isHostile() && room.filter(Room::safe).isPresent()) {
            report(Fault.Kind.HOSTILE_IN_SAFE_ROOM, body, " is hostile, and its room is safe");
        }
        return true;
    }

    private void findOverlaps(List<SpawnClearance> bodies) {
        BoxTree tree = new BoxTree(IntStream.range(0, bodies.size()).toArray(), (index, into, at) -> {
            Spawn spawn = bodies.get(index).spawn();
            Vector3f reach = new Vector3f(spawn.radius());
            BoxTree.store(new Vector3f(spawn.position()).sub(reach), reach.add(spawn.position()), into, at);
        });
        for (int index = 0; index < bodies.size(); index++) {
            SpawnClearance body = bodies.get(index);
            for (int other :
                    tree.near(body.centre(), body.centre(), body.spawn().radius())) {
                if (other < index && body.overlaps(bodies.get(other))) {
                    report(
                            Fault.Kind.SPAWNS_OVERLAP,
                            body,
                            " overlaps " + Findings.describe(bodies.get(other).spawn()));
                    break;
                }
            }
        }
    }

    private Optional<Stops> count(List<SpawnClearance> stops) {
        Set<List<Object>> known = new HashSet<>();
        boolean isSound = true;
        for (SpawnClearance stop : stops) {
            if (!known.add(Arrays.asList(stop.spawn().name(), Stops.keyName(stop)))) {
                report(Fault.Kind.SPAWN_COUNT, stop, " is there twice");
                isSound = false;
            }
        }
        Optional<SpawnClearance> player = theOne(SpawnKind.PLAYER, level.entrance(), stops);
        Optional<SpawnClearance> exit = theOne(SpawnKind.EXIT, level.exit(), stops);
        List<SpawnClearance> keys = stops.stream()
                .filter(stop -> stop.spawn().kind() == SpawnKind.KEY)
                .collect(toReadOnlyList());
        return isSound && player.isPresent() && exit.isPresent()
                ? Optional.of(new Stops(player.get(), exit.get(), keys))
                : Optional.empty();
    }

    private Optional<SpawnClearance> theOne(SpawnKind kind, Room room, List<SpawnClearance> stops) {
        Optional<SpawnClearance> found =
                stops.stream().filter(stop -> stop.spawn().kind() == kind).findFirst();
        if (found.isEmpty()) {
            findings.add(
                    Fault.Kind.SPAWN_COUNT,
                    "there is no spawn " + Names.quote(kind.word()),
                    new Vector3d(room.bounds().centre()));
        } else if (found.get().spawn().room() != room.id()) {
            report(Fault.Kind.BAD_SPAWN, found.get(), " must be in " + Findings.describe(room));
        }
        return found;
    }

    private void report(Fault.Kind kind, SpawnClearance body, String problem) {
        findings.add(kind, Findings.describe(body.spawn()) + problem, body.centre());
    }
}
