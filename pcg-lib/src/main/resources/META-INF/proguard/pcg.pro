# Android's shrinker, R8, finds these rules by itself.

# Bundled themes and tables are read from beside these classes.
-keepnames class dev.pcg.level.theme.BundledThemes
-keepnames class dev.pcg.item.TableSource

# A parameter lists the constants of its enum.
-keepclassmembers enum dev.pcg.** {
    public static **[] values();
}

# The plugin for TeaVM, and parts of JOML that the library does not call.
-dontwarn org.teavm.**
-dontwarn jdk.internal.misc.Unsafe
-dontwarn sun.misc.Unsafe
