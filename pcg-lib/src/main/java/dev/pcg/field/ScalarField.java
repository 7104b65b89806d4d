package dev.pcg.field;

/** A shape as a function: above zero in the open, and zero or below in the solid. Its value need not be a true distance. */
@FunctionalInterface
public interface ScalarField {
    double at(double x, double y, double z);
}
