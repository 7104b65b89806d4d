package dev.pcg.scene;

import org.joml.Vector3fc;

/** A light in a scene. */
public record PlacedLight(Light light, Vector3fc position, Owner owner) {}
