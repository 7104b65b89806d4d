package dev.pcg.planet.landform;

import dev.pcg.planet.geology.Water;

/** What a {@link Landscape} has in one direction. One thread reuses it. */
public final class Sounding {
    /** The elevation of the ground, or of the water on it. */
    public double surface;
    /** That of the ground under a sea or lake. */
    public double bed;

    public Water water = Water.NONE;
    public double rain;
    /** How much water there is for plants besides the rain, from 0 to 1. */
    public double seepage;
    /** How far the ground stands above that around it; below 0 in a valley. */
    public double prominence;
    /** Radians to the nearest river's edge; below 0 within it, and infinite if none is near. */
    public double riverDistance;

    public double riverWidth;

    final SphereGrid.Cell cell;

    Sounding(SphereGrid.Cell cell) {
        this.cell = cell;
    }
}
