package dev.pcg.space;

/** How a galaxy's systems are spread. */
public enum GalaxyShape {
    SPIRAL,
    BARRED,
    RING,
    ELLIPTICAL,
    IRREGULAR
}
