package dev.pcg.game.mode.raid.rules.mission;

import dev.pcg.director.Encounter;
import dev.pcg.director.Population;
import dev.pcg.game.engine.ecs.Component;
import dev.pcg.game.engine.ecs.Directions;
import dev.pcg.game.engine.ecs.Entities;
import dev.pcg.game.engine.ecs.StateHash;
import dev.pcg.game.engine.ecs.Store;
import dev.pcg.game.engine.ecs.Transform;
import dev.pcg.game.engine.sim.Appearance;
import dev.pcg.game.engine.sim.Flight;
import dev.pcg.game.engine.sim.World;
import dev.pcg.game.mode.raid.rules.content.FoeType;
import dev.pcg.game.mode.raid.rules.content.Hazard;
import dev.pcg.game.mode.raid.rules.content.Phase;
import dev.pcg.game.mode.raid.rules.content.SetPiece;
import dev.pcg.game.mode.raid.rules.content.Site;
import dev.pcg.game.mode.raid.rules.content.Tuning;
import dev.pcg.game.mode.raid.rules.enemy.Foes;
import dev.pcg.game.mode.raid.rules.fight.Battlefield;
import dev.pcg.game.mode.raid.rules.symbol.RaidEvent;
import dev.pcg.game.mode.raid.rules.symbol.RaidLook;
import dev.pcg.level.Room;
import dev.pcg.level.Spawn;
import dev.pcg.level.SpawnKind;
import dev.pcg.random.Rng;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;

/** Turns the director's encounters into the biome's enemies and hazards, and warps more in. */
final class Garrison {
    private static final int HIGHEST_RANK = 5;
    private static final int FIRST_RANK = 2;
    private static final double WARP_SECONDS = 1.2;
    private static final double PACK_SPREAD = 2.5;
    private static final double HAZARD_SPACING = 8;
    private static final double HAZARD_STRAY = 2;
    private static final double DOOR_GAP = 4;
    private static final double START_GAP = 22;

    /** Each of the director's traps stands for so many hazards. */
    private static final int HAZARDS_PER_TRAP = 2;

    /** Reinforcements appear between so many metres from the player. */
    private static final double NEAREST_ARRIVAL = 14;

    private static final double FURTHEST_ARRIVAL = 30;

    /** An enemy that is about to appear. */
    static final class Arrival implements Component {
        FoeType type = FoeType.ALL.get(0);
        int wave;
        double seconds;

        @Override
        public void addTo(StateHash hash) {
            hash.add(seconds);
        }
    }

    /** How many were placed or have arrived, apart from any that were hatched. */
    int strength;

    private final World world;
    private final Battlefield field;
    private final Foes foes;
    private final Store<Arrival> arrivals;
    private final Ground ground;
    private final int rank;
    private final List<Vector3dc> hazards = new ArrayList<>();
    private final Vector3d way = new Vector3d();

    Garrison(World world, Battlefield field, Foes foes, Store<Arrival> arrivals, Ground ground) {
        this.world = world;
        this.field = field;
        this.foes = foes;
        this.arrivals = arrivals;
        this.ground = ground;
        rank = withTwist((int) Math.round(FIRST_RANK * field.career.director.pressure()));
    }

    void populate(Population population) {
        Site site = ground.site;
        for (Encounter encounter : population.of(SpawnKind.ENEMY)) {
            Spawn spawn = encounter.spawn();
            boolean isPassage = spawn.room() == Room.NONE;
            boolean isCleared = !isPassage
                    && SetPiece.of(ground.level.rooms().get(spawn.room()))
                            .filter(SetPiece::clears)
                            .isPresent();
            Rng rng = encounter.seed().rng();
            for (int i = (int) (Tuning.RUN.growth().crowd() * (1 + site.twist().enemies()) + rng.nextDouble());
                    i > 0 && !isCleared;
                    i--) {
                FoeType type = site.biome().drawEnemy(rng, site.level());
                // What cannot move would plug a passage.
                while (isPassage && !type.moves()) {
                    type = site.biome().drawEnemy(rng, site.level());
                }
                Vector3d at = ground.space.shift(
                        ground.afloat(spawn, Flight.RADIUS),
                        rng.unitVector(way).mul((i - 1) * 2 * PACK_SPREAD),
                        Flight.RADIUS);
                placePack(type, withTwist(encounter.difficulty()), at, new Vector3d(spawn.facing()));
            }
        }
        double wanted = HAZARDS_PER_TRAP
                * population.of(SpawnKind.TRAP).size()
                * (1 + site.twist().hazards());
        strew(site.biome().hazard(), (int) wanted, null);
    }

    /** An enemy by its id, or any of the biome's. */
    FoeType typeOf(String id) {
        return id.equals(SetPiece.ANY)
                ? ground.site.biome().drawEnemy(world.rng, ground.site.level())
                : FoeType.named(id);
    }

    void guard(Room room, String id) {
        Vector3d at = ground.anywhereIn(room);
        placePack(typeOf(id), rank, at, Directions.between(at, ground.heartOf(room), new Vector3d()));
    }

    int placeChief(FoeType type, Room room) {
        strength += type.tier() == FoeType.Tier.BOSS ? 1 : 0;
        return foes.spawn(type, rank, ground.heartOf(room), way.set(0, 0, 1));
    }

    /** Puts hazards on the ways through one room, or with none through the whole level but its safe rooms. */
    void strew(Hazard kind, int count, @Nullable Room room) {
        List<Integer> nodes = new ArrayList<>(
                IntStream.range(0, ground.waypoints.count()).boxed().toList());
        world.rng.shuffle(nodes);
        int left = count;
        for (int i = 0; i < nodes.size() && left > 0; i++) {
            Vector3d at = new Vector3d(ground.waypoints.position(nodes.get(i)));
            Optional<Room> holder = ground.level.roomAt(at.get(new Vector3f()));
            if (!(room == null
                            ? holder.filter(Room::safe).isEmpty()
                            : holder.filter(room::equals).isPresent())
                    || !isRoomForHazard(at, room == null ? HAZARD_SPACING : HAZARD_SPACING / 2)) {
                continue;
            }
            // A gate needs a passage to span, so a room gets mines.
            Hazard here = kind == Hazard.GATE && room != null ? Hazard.MINE : kind;
            if (here != Hazard.GATE) {
                ground.space.shift(at, world.rng.unitVector(way).mul(HAZARD_STRAY), Flight.RADIUS);
            }
            if (field.hazards.place(here, at, ground.waypoints.direction(nodes.get(i), way))) {
                hazards.add(at);
                left--;
            }
        }
    }

    /** A thief is passed over, as it would only hide from a wave that has to be destroyed. */
    void warpIn(String id, Vector3dc at, int wave) {
        FoeType type = typeOf(id);
        while (type.phases().get(0).tactic() == Phase.Tactic.PILFER) {
            type = typeOf(SetPiece.ANY);
        }
        int figure = world.spawn(new Transform().set(at));
        world.appearances.add(figure).set(RaidLook.WARP, type.position(), 0, type.radius());
        Arrival arrival = arrivals.add(figure);
        arrival.type = type;
        arrival.wave = wave;
        arrival.seconds = 0;
        world.announce(RaidEvent.WARP_IN, at, type.position());
    }

    /** Warps a drone in on a waypoint that the player can see, if there is one at a fair distance. */
    void reinforce() {
        Vector3dc player = world.position(world.player);
        int first = world.rng.below(ground.waypoints.count());
        for (int i = 0; i < ground.waypoints.count(); i++) {
            Vector3dc at = ground.waypoints.position((first + i) % ground.waypoints.count());
            double distance = at.distance(player);
            if (distance > NEAREST_ARRIVAL && distance < FURTHEST_ARRIVAL && field.doors.isInSight(player, at)) {
                warpIn(FoeType.ALL.get(0).id(), at, 0);
                return;
            }
        }
    }

    /** One of a wave that is still there or on its way, or {@link Entities#NONE}. */
    int memberOf(int wave) {
        for (int place = 0; place < foes.all.size(); place++) {
            if (foes.all.at(place).wave == wave) {
                return foes.all.id(place);
            }
        }
        for (int place = 0; place < arrivals.size(); place++) {
            if (arrivals.at(place).wave == wave) {
                return arrivals.id(place);
            }
        }
        return Entities.NONE;
    }

    void step() {
        for (int place = 0; place < arrivals.size(); place++) {
            Arrival arrival = arrivals.at(place);
            int figure = arrivals.id(place);
            arrival.seconds += World.TICK_SECONDS;
            world.appearances.get(figure).glow = (int) (Appearance.FULL_GLOW * arrival.seconds / WARP_SECONDS);
            if (arrival.seconds >= WARP_SECONDS) {
                world.entities.delete(figure);
                Vector3dc at = world.position(figure);
                for (int id : placePack(
                        arrival.type, rank, at, Directions.between(at, world.position(world.player), new Vector3d()))) {
                    foes.all.get(id).wave = arrival.wave;
                    foes.wake(id);
                }
            }
        }
    }

    private int[] placePack(FoeType type, int packRank, Vector3dc at, Vector3dc facing) {
        strength += type.pack();
        return IntStream.range(0, type.pack())
                .map(i -> foes.spawn(
                        type,
                        packRank,
                        ground.space.shift(
                                new Vector3d(at),
                                world.rng.unitVector(way).mul(i == 0 ? 0 : PACK_SPREAD),
                                type.radius()),
                        facing))
                .toArray();
    }

    private boolean isRoomForHazard(Vector3dc at, double spacing) {
        return at.distance(world.position(world.player)) > START_GAP
                && hazards.stream().allMatch(other -> other.distance(at) > spacing)
                && IntStream.range(0, field.doors.count())
                        .allMatch(door -> field.doors.centre(door).distance(at) > DOOR_GAP);
    }

    private int withTwist(int usual) {
        return Math.max(1, Math.min(HIGHEST_RANK, usual + ground.site.twist().ranks()));
    }
}
