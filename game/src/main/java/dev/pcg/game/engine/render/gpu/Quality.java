package dev.pcg.game.engine.render.gpu;

/** How much work a frame may take. */
public enum Quality {
    /** Low on a software renderer, and otherwise high. */
    AUTO(0, 0, false, 0, 0, 0),
    LOW(288, 3, false, 0.35f, 4, 2_000),
    MEDIUM(720, 5, true, 0.7f, 14, 12_000),
    HIGH(2160, 6, true, 1, 28, 40_000);

    /** The scene is drawn no taller than this, and stretched. */
    public final int mostRows;

    public final int bloomLevels;
    public final boolean smoothsEdges;
    public final float particleShare;
    /** For each ray through the fog round a black hole. */
    public final int fogSteps;

    public final int discParticles;

    Quality(int mostRows, int bloomLevels, boolean smoothsEdges, float particleShare, int fogSteps, int discParticles) {
        this.fogSteps = fogSteps;
        this.discParticles = discParticles;
        this.mostRows = mostRows;
        this.bloomLevels = bloomLevels;
        this.smoothsEdges = smoothsEdges;
        this.particleShare = particleShare;
    }
}
