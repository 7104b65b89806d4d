package dev.pcg.io;

/** The engine whose importer a GLB file is for. It then also holds the colliders and levels of detail that this reads. */
public enum TargetEngine {
    /** Only what is seen. */
    NONE,
    /** Godot 4.3 or later: bodies and shapes. It makes its own levels of detail. */
    GODOT,
    /** Unity with UnityGLTF: levels of detail, and colliders for the import plugin among the samples. */
    UNITY,
    /** Unreal Engine 5: {@code UCX_} and {@code UBX_} colliders, and levels of detail as meshes of their own. */
    UNREAL
}
