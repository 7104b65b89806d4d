package dev.pcg.ship.warship;

import dev.pcg.mesh.Vectors;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** A place to build from, with unit axes at right angles: across, up from the surface, and along it. */
record Frame(Vector3dc origin, Vector3dc across, Vector3dc up, Vector3dc along) {
    /** With the ship's own axes. */
    static Frame at(double x, double y, double z) {
        return new Frame(new Vector3d(x, y, z), new Vector3d(1, 0, 0), new Vector3d(0, 1, 0), new Vector3d(0, 0, 1));
    }

    Vector3d point(double x, double y, double z) {
        return new Vector3d(across)
                .mul(x)
                .add(new Vector3d(up).mul(y))
                .add(new Vector3d(along).mul(z))
                .add(origin);
    }

    Vector3d point(Vector3dc local) {
        return point(local.x(), local.y(), local.z());
    }

    Frame moved(double x, double y, double z) {
        return new Frame(point(x, y, z), across, up, along);
    }

    /** Tipped over, so that what is built upward lies along it instead. */
    Frame lying() {
        return new Frame(origin, across, along, new Vector3d(up).negate());
    }

    /** Tipped over, so that what is built upward lies across it instead. */
    Frame crosswise() {
        return new Frame(origin, new Vector3d(up).negate(), across, along);
    }

    Frame upsideDown() {
        return new Frame(origin, new Vector3d(across).negate(), new Vector3d(up).negate(), along);
    }

    /** Turned about the axis along it. */
    Frame rolled(double turns) {
        Vector3d newUp = new Vector3d(up)
                .mul(StrictMath.cos(2 * Math.PI * turns))
                .add(new Vector3d(across).mul(StrictMath.sin(2 * Math.PI * turns)));
        return new Frame(origin, Vectors.cross(newUp, along), newUp, along);
    }
}
