package dev.pcg.level.cave.rock;

/** An ellipsoid of open space. Its place and radii are along a chamber's spine, up from its floor, and across. */
final class Lobe {
    private final double ahead;
    private final double up;
    private final double aside;

    // The inverses of the squares of its radii.
    private final double overLength;
    private final double overHeight;
    private final double overWidth;

    Lobe(double ahead, double up, double aside, double length, double height, double width) {
        this.ahead = ahead;
        this.up = up;
        this.aside = aside;
        overLength = 1 / (length * length);
        overHeight = 1 / (height * height);
        overWidth = 1 / (width * width);
    }

    /** About how far within a point is: the ellipsoid's equation over its slope, which is true at the surface. */
    double inside(double pointAhead, double pointUp, double pointAside) {
        double a = pointAhead - ahead;
        double b = pointUp - up;
        double c = pointAside - aside;
        double slopeA = a * overLength;
        double slopeB = b * overHeight;
        double slopeC = c * overWidth;
        float excess = (float) (1 - (a * slopeA + b * slopeB + c * slopeC));
        return 0.5f * excess / (float) Math.sqrt((float) (slopeA * slopeA + slopeB * slopeB + slopeC * slopeC + 1e-6));
    }

    double top() {
        return up + 1 / Math.sqrt(overHeight);
    }

    /** The height of its top above a place; 0 beside it. */
    double roofAt(double placeAhead, double placeAside) {
        double left = 1
                - (placeAhead - ahead) * (placeAhead - ahead) * overLength
                - (placeAside - aside) * (placeAside - aside) * overWidth;
        return left <= 0 ? 0 : up + Math.sqrt(left / overHeight);
    }
}
