package dev.pcg.level.built;

/** A rectangle in the coordinates of a {@link Panel}. */
record Area(double u0, double v0, double u1, double v1) {
    double width() {
        return u1 - u0;
    }

    double height() {
        return v1 - v0;
    }

    double middleU() {
        return (u0 + u1) / 2;
    }

    double middleV() {
        return (v0 + v1) / 2;
    }

    Area inset(double sides, double ends) {
        return new Area(u0 + sides, v0 + ends, u1 - sides, v1 - ends);
    }
}
