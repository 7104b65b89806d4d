package dev.pcg.ship.yard;

import dev.pcg.mesh.solid.Skin;
import dev.pcg.mesh.solid.Solid;
import java.util.ArrayList;
import java.util.List;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** A body drawn along z through stations, from front to back: a hull, an engine, a gun or a box. */
public record Pod(Profile profile, double x, List<Station> stations) {
    /** A cross-section, by its middle and its half sizes. */
    public record Station(double z, double y, double width, double height) {
        public Station scaled(double newZ, double factor) {
            return new Station(newZ, y, width * factor, height * factor);
        }

        public double top() {
            return y + height;
        }
    }

    /** Chooses a skin. The caps are segment -1 and the one after the last. */
    public interface Painter {
        Skin paint(int segment, int band);
    }

    /** A pod from pairs of numbers: how far back a station is, as a share of the length, and its size, as a share too. */
    public static Pod of(Profile profile, double x, Station front, double length, double... sharesAndSizes) {
        List<Station> stations = new ArrayList<>();
        for (int i = 0; i < sharesAndSizes.length; i += 2) {
            stations.add(front.scaled(front.z - length * sharesAndSizes[i], sharesAndSizes[i + 1]));
        }
        return new Pod(profile, x, stations);
    }

    public double front() {
        return stations.get(0).z;
    }

    public double back() {
        return stations.get(stations.size() - 1).z;
    }

    public Station at(double z) {
        int next = 1;
        while (next < stations.size() - 1 && stations.get(next).z > z) {
            next++;
        }
        Station a = stations.get(next - 1);
        Station b = stations.get(next);
        double share = Math.max(0, Math.min(1, (z - a.z) / (b.z - a.z)));
        return new Station(
                z,
                a.y + share * (b.y - a.y),
                a.width + share * (b.width - a.width),
                a.height + share * (b.height - a.height));
    }

    /** The same shape, with no segment longer than given. */
    public Pod divided(double longest) {
        List<Station> more = new ArrayList<>(List.of(stations.get(0)));
        for (int i = 1; i < stations.size(); i++) {
            double length = stations.get(i - 1).z - stations.get(i).z;
            for (int count = (int) Math.ceil(length / longest), left = count - 1; left >= 0; left--) {
                more.add(at(stations.get(i).z + length * left / count));
            }
        }
        return new Pod(profile, x, more);
    }

    public Solid solid(Painter painter) {
        List<List<Vector3dc>> rings = new ArrayList<>();
        for (Station station : stations) {
            List<Vector3dc> ring = new ArrayList<>();
            for (int corner = 0; corner < profile.corners(); corner++) {
                ring.add(new Vector3d(
                        x + station.width * profile.x(corner),
                        station.y + station.height * profile.y(corner),
                        station.z));
            }
            rings.add(ring);
        }
        return Solid.loft(rings, (segment, side) -> painter.paint(segment, profile.band(side)));
    }
}
