package dev.pcg.planet.landform;

import static dev.pcg.internal.Lists.toReadOnlyList;

import dev.pcg.internal.IntList;
import dev.pcg.mesh.Vectors;
import dev.pcg.planet.geology.Geology;
import dev.pcg.planet.geology.GeologySample;
import dev.pcg.planet.geology.Lake;
import dev.pcg.planet.geology.Plate;
import dev.pcg.planet.geology.PlateBorder;
import dev.pcg.planet.geology.River;
import dev.pcg.planet.geology.Water;
import java.util.List;
import java.util.stream.IntStream;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** A landscape in metres. Its rivers and lakes are measured on the finished surface, and so agree with it. */
final class MeasuredLandscape implements Geology {
    private final Landscape land;
    private final double radius;
    private final double height;
    private final List<River> rivers;
    private final List<Lake> lakes;

    MeasuredLandscape(Landscape land, double radius, double height) {
        this.land = land;
        this.radius = radius;
        this.height = height;
        rivers = IntStream.range(0, land.rivers.size()).mapToObj(this::river).collect(toReadOnlyList());
        lakes = IntStream.range(0, land.basins.lakes.size())
                .mapToObj(this::lake)
                .collect(toReadOnlyList());
    }

    @Override
    public List<Plate> plates() {
        return land.plates.all();
    }

    @Override
    public List<PlateBorder> borders() {
        return land.borders;
    }

    @Override
    public List<River> rivers() {
        return rivers;
    }

    @Override
    public List<Lake> lakes() {
        return lakes;
    }

    @Override
    public GeologySample at(Vector3dc direction) {
        Vector3d point = Vectors.unit(direction);
        if (!Vectors.isFinite(point)) {
            throw new IllegalArgumentException("a direction must be finite and not zero");
        }
        Sounding sounding = sound(point);
        boolean isFlooded = sounding.water == Water.SEA || sounding.water == Water.LAKE;
        double around = Vectors.length(point.x, 0, point.z);
        Vector3d wind = new Vector3d(point.z, 0, -point.x).mul(around == 0 ? 0 : Rainfall.eastward(point.y) / around);
        int plate = land.plates.measure(land.plates.straighten(point), new double[land.plates.count]);
        return new GeologySample(
                plates().get(plate),
                sounding.water,
                isFlooded ? height * (sounding.surface - sounding.bed) : 0,
                sounding.rain,
                wind);
    }

    private River river(int id) {
        Watercourse river = land.rivers.get(id);
        List<River.Point> course = river.bends().stream()
                .map(bend -> new River.Point(
                        position(bend.direction(), sound(bend.direction()).surface),
                        2 * radius * bend.halfWidth(),
                        bend.flow() / land.runoff))
                .collect(toReadOnlyList());
        return new River(id, course, river.mouth(), river.into());
    }

    private Lake lake(int id) {
        IntList nodes = land.basins.lakes.get(id);
        int deepest = nodes.get(0);
        double area = 0;
        for (int i = 0; i < nodes.size(); i++) {
            area += land.grid.area(nodes.get(i));
            deepest = land.elevations[nodes.get(i)] < land.elevations[deepest] ? nodes.get(i) : deepest;
        }
        double level = land.levels[deepest];
        int outlet = IntStream.range(0, land.rivers.size())
                .filter(river -> land.rivers.get(river).source() == id)
                .findFirst()
                .orElse(-1);
        return new Lake(
                id,
                position(land.grid.point(deepest, new Vector3d()), level),
                height * level,
                height * (level - land.elevations[deepest]),
                radius * radius * area,
                outlet);
    }

    private Sounding sound(Vector3dc point) {
        Sounding sounding = land.newSounding();
        land.sound(point.x(), point.y(), point.z(), sounding);
        return sounding;
    }

    private Vector3dc position(Vector3dc direction, double elevation) {
        return new Vector3d(direction).mul(radius + height * elevation);
    }
}
