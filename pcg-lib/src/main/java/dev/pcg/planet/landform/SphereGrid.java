package dev.pcg.planet.landform;

import dev.pcg.mesh.Vectors;
import java.util.HashMap;
import java.util.Map;
import org.joml.Vector3d;

/** Nodes at the corners of square cells on a cube that is pushed out to a sphere. A field is an array with a number for each. */
final class SphereGrid {
    /** The four along the grid come first, and then the four across its cells. */
    static final int NEIGHBOURS = 8;

    static final int STRAIGHT_NEIGHBOURS = 4;

    /** The slope at the middle of a parabola that spreads the cells about evenly, at less cost than an arc tangent. */
    private static final double SPREAD = 1.29;

    final int size;
    final int nodeCount;
    /** About the angle between neighbours. */
    final double spacing;

    /** For each face, its nodes row by row, with a border from the faces around it. */
    private final int[] table;

    private final int stride;
    private final double[] points;
    private final float[] areas;
    private final int[] neighbours;

    SphereGrid(int size) {
        this.size = size;
        nodeCount = 6 * size * size + 2;
        spacing = Math.PI / 2 / size;
        stride = size + 3;
        table = new int[6 * stride * stride];
        points = new double[3 * nodeCount];
        areas = new float[nodeCount];
        neighbours = new int[NEIGHBOURS * nodeCount];
        link(number());
        pinCorners();
    }

    Vector3d point(int node, Vector3d point) {
        return point.set(points[3 * node], points[3 * node + 1], points[3 * node + 2]);
    }

    /** The part of the sphere's surface that a node stands for. */
    double area(int node) {
        return areas[node];
    }

    /** At a corner of the cube, some are repeated and one is the node itself. */
    int neighbour(int node, int which) {
        return neighbours[NEIGHBOURS * node + which];
    }

    /** Each value becomes the mean of itself and its neighbours. */
    float[] blurred(float[] field) {
        float[] blurred = new float[nodeCount];
        for (int node = 0; node < nodeCount; node++) {
            float total = field[node];
            for (int which = 0; which < NEIGHBOURS; which++) {
                total += field[neighbour(node, which)];
            }
            blurred[node] = total / (NEIGHBOURS + 1);
        }
        return blurred;
    }

    Cell newCell() {
        return new Cell();
    }

    /** Numbers the nodes, and returns each one's place in the table. */
    private int[] number() {
        int[] homes = new int[nodeCount];
        Map<Integer, Integer> nearEdges = new HashMap<>();
        int[] cube = new int[3];
        int count = 0;
        for (int at = 0; at < table.length; at++) {
            int face = at / (stride * stride);
            int column = at % stride - 1;
            int row = at / stride % stride - 1;
            int ownColumn = Math.max(0, Math.min(size, column));
            int ownRow = Math.max(0, Math.min(size, row));
            // The border folds over the cube's edge. Beyond a corner there is nothing, and the corner stands in.
            int inward = (ownColumn != column) != (ownRow != row) ? 1 : 0;
            int axis = face / 2;
            cube[axis] = face % 2 == 0 ? size - inward : inward;
            cube[(axis + 1) % 3] = ownColumn;
            cube[(axis + 2) % 3] = ownRow;
            Integer known = Math.min(column, row) > 1 && Math.max(column, row) < size - 1
                    ? null
                    : nearEdges.putIfAbsent((cube[0] * stride + cube[1]) * stride + cube[2], count);
            table[at] = known != null ? known : place(count++, cube);
            if (ownColumn == column && ownRow == row) {
                homes[table[at]] = at;
            }
        }
        return homes;
    }

    private int place(int node, int[] cube) {
        double density = 1;
        for (int axis = 0; axis < 3; axis++) {
            double across = 2.0 * cube[axis] / size - 1;
            double slope = Math.sqrt(SPREAD * SPREAD - 4 * (SPREAD - 1) * Math.abs(across));
            points[3 * node + axis] = Math.copySign((SPREAD - slope) / (2 * (SPREAD - 1)), across);
            density *= slope;
        }
        double length = Vectors.length(points[3 * node], points[3 * node + 1], points[3 * node + 2]);
        for (int axis = 0; axis < 3; axis++) {
            points[3 * node + axis] /= length;
        }
        // One of the three slopes is that of the face's own axis, which spans no area.
        areas[node] = (float) (4.0 * (2 - SPREAD) / (density * size * size * length * length * length));
        return node;
    }

    private void link(int[] homes) {
        int[] steps = {-1, 1, -stride, stride, -stride - 1, -stride + 1, stride - 1, stride + 1};
        for (int node = 0; node < nodeCount; node++) {
            for (int which = 0; which < NEIGHBOURS; which++) {
                neighbours[NEIGHBOURS * node + which] = table[homes[node] + steps[which]];
            }
        }
    }

    /** Past its end, an edge of the cube would go on another way in each of its faces, and their curves along it would part. */
    private void pinCorners() {
        for (int face = 0; face < 6; face++) {
            for (int corner = 0; corner < 4; corner++) {
                int right = corner % 2;
                int down = corner / 2;
                int at = (face * stride + 1 + down * size) * stride + 1 + right * size;
                table[at + 2 * right - 1] = table[at];
                table[at + (2 * down - 1) * stride] = table[at];
            }
        }
    }

    /** The cell around a point, in which fields are read. It is moved from point to point by one thread. */
    final class Cell {
        private int first;
        private double right;
        private double down;

        void moveTo(double x, double y, double z) {
            double alongX = Math.abs(x);
            double alongY = Math.abs(y);
            double alongZ = Math.abs(z);
            if (alongX >= alongY && alongX >= alongZ) {
                moveOnFace(x > 0 ? 0 : 1, alongX, y, z);
            } else if (alongY >= alongZ) {
                moveOnFace(y > 0 ? 2 : 3, alongY, z, x);
            } else {
                moveOnFace(z > 0 ? 4 : 5, alongZ, x, y);
            }
        }

        int corner(int which) {
            return table[first + (which & 1) + (which >> 1) * stride];
        }

        /** How much of a linear reading comes from a corner. */
        double weight(int which) {
            return ((which & 1) == 0 ? 1 - right : right) * (which < 2 ? 1 - down : down);
        }

        int nearestNode() {
            return corner((right < 0.5 ? 0 : 1) + (down < 0.5 ? 0 : 2));
        }

        double linear(float[] field) {
            double top = field[table[first]] * (1 - right) + field[table[first + 1]] * right;
            double bottom = field[table[first + stride]] * (1 - right) + field[table[first + stride + 1]] * right;
            return top + (bottom - top) * down;
        }

        /** A reading with no creases, which still passes through the nodes. */
        double cubic(float[] field) {
            return spline(
                    cubicRow(field, first - stride),
                    cubicRow(field, first),
                    cubicRow(field, first + stride),
                    cubicRow(field, first + 2 * stride),
                    down);
        }

        private double cubicRow(float[] field, int at) {
            return spline(field[table[at - 1]], field[table[at]], field[table[at + 1]], field[table[at + 2]], right);
        }

        private void moveOnFace(int face, double out, double rightward, double downward) {
            double across = inCells(rightward / out);
            double along = inCells(downward / out);
            int column = Math.min(size - 1, (int) across);
            int row = Math.min(size - 1, (int) along);
            first = (face * stride + row + 1) * stride + column + 1;
            right = across - column;
            down = along - row;
        }

        private double inCells(double onCube) {
            return (onCube * (SPREAD - (SPREAD - 1) * Math.abs(onCube)) + 1) * 0.5 * size;
        }
    }

    /** Catmull and Rom's curve, from the second value at 0 to the third at 1. */
    static double spline(double before, double from, double to, double after, double share) {
        double bend = 2 * before - 5 * from + 4 * to - after + share * (3 * (from - to) + after - before);
        return from + 0.5 * share * (to - before + share * bend);
    }
}
